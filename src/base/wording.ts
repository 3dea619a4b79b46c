/** With commas between thousands. `toLocaleString` would add the loading of locale data to every start. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A control character in a user's text must not drive the terminal, or break a row. */
export const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, " ");
