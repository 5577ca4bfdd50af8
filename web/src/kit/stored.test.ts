import { afterEach, expect, test, vi } from "vitest";
import { fakeStorage } from "./fake-storage";
import { stored } from "./stored";

afterEach(() => vi.unstubAllGlobals());

test("a value that storage refuses is held in memory, and is not called saved until a write succeeds", () => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("localStorage", fakeStorage(8));
  const word = stored("word", "");
  expect(word.saved.get()).toBe(true);
  word.set("far too long");
  expect([word.get(), word.saved.get()]).toEqual(["far too long", false]);
  word.set("short");
  expect([stored("word", "").get(), word.saved.get()]).toEqual(["short", true]);
});
