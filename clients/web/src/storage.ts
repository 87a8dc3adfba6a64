type Shelf = "localStorage" | "sessionStorage";

/** A browser may refuse storage, and what it holds may be damaged: the table works without it. */
export function recall<T>(shelf: Shelf, key: string, read: (json: never) => T): T | undefined {
  try {
    const text = window[shelf].getItem(`cardrules.${key}`);
    return text === null ? undefined : read(JSON.parse(text) as never);
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(`cardrules.${key}`, JSON.stringify(value));
  } catch {
    // Only the next visit is the poorer for it.
  }
}
