type Items = Record<string, string>;

/** A `localStorage` for tests. Its items are its own keys, as in a browser's. */
export function fakeStorage(longestItem = Number.POSITIVE_INFINITY): Items {
  const items: Items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem(key: string, text: string) {
      if (text.length > longestItem) throw new DOMException("Storage is full.", "QuotaExceededError");
      items[key] = text;
    },
    removeItem: (key: string) => delete items[key],
  });
  return items;
}
