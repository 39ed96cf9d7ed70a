/** Other apps may share the origin. */
export const DATABASE_NAME = 'pocket-snake';

/** Whether this is certainly a first visit, which has nothing stored to wait for. */
export async function hasNoDatabase(): Promise<boolean> {
  return (await indexedDB.databases()).every(({ name }) => name !== DATABASE_NAME);
}
