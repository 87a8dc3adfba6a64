const PREFIX = "cardrules.";

/** A browser may refuse storage, and what it holds may be damaged: the table works without it. */
function attempted<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function recall<T>(key: string, read: (json: never) => T): T | undefined {
  return attempted((storage) => {
    const text = storage.getItem(PREFIX + key);
    return text === null ? undefined : read(JSON.parse(text) as never);
  });
}

/** Whether it could be kept. */
export function remember(key: string, value: unknown): boolean {
  const kept = attempted((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return kept ?? false;
}

export function forget(key: string): void {
  attempted((storage) => storage.removeItem(PREFIX + key));
}

export function keysInStorage(): string[] {
  const keys = attempted((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
