/** The play screen is written in `index.html`, and updated here without a framework to load. */

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string) =>
  document.getElementById(id) as Kind;

/** Even the same text written again costs a layout. */
export function setText(id: string, text: string | number): void {
  const element = byId(id);
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

export function setData(element: HTMLElement, data: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(data)) {
    if (element.dataset[name] !== `${value}`) element.dataset[name] = `${value}`;
  }
}

export function setVariables(element: HTMLElement, variables: object): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}
