/** Getting text and files out of the app and into it. */

/** `failed` leaves it to the caller to show the link: plain HTTP has no share sheet or clipboard. */
export async function shareLink(
  text: string,
  url: string,
): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Safari reads the file only once the player has agreed to save it. */
const DOWNLOAD_WINDOW_MS = 60_000;

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WINDOW_MS);
}

/** Unlike `file.text()`, a FileReader also reads what an editor has saved as UTF-16. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('This file could not be read.'));
    reader.readAsText(file);
  });
}
