/** The date on the player's own calendar, as `2027-01-31`. */
export const localDate = (time = Date.now()) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
