import { afterEach, expect, test, vi } from "vitest";
import { stored } from "./stored";

afterEach(() => vi.unstubAllGlobals());

test("a value that storage refuses is held in memory, and is not called saved until a write succeeds", () => {
  const items = new Map<string, string>();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (text.length > 8) throw new DOMException("Storage is full.", "QuotaExceededError");
      items.set(key, text);
    },
  });
  const word = stored("word", "");
  expect(word.saved.get()).toBe(true);
  word.set("far too long");
  expect([word.get(), word.saved.get()]).toEqual(["far too long", false]);
  word.set("short");
  expect([stored("word", "").get(), word.saved.get()]).toEqual(["short", true]);
});
