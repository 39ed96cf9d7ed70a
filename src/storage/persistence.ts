/** Asks the browser not to evict the database. Firefox asks the player, so pick the moment. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(console.warn);
}
