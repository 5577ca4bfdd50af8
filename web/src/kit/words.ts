const listFormat = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy" */
export const listOf = (items: string[]) => listFormat.format(items);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
