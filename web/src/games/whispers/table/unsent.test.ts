import { beforeEach, expect, test, vi } from "vitest";
import { toast } from "../../../kit/Toasts";
import { forgetSent, keepUnsent, readUnsent } from "./unsent";

vi.mock("../../../kit/Toasts");

const items = new Map<string, string>();

beforeEach(() => {
  items.clear();
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
});

test("a whisper comes back only to its own seat and prompt", () => {
  keepUnsent(0, "first", "the mop");
  forgetSent(0, "first");
  expect(readUnsent(0, "first")).toBe("the mop");
  expect(readUnsent(0, "second")).toBeUndefined();
  expect(readUnsent(1, "first")).toBeUndefined();
});

test("a whisper that was sent leaves no trace, and another seat's stays", () => {
  keepUnsent(0, "first", "the mop");
  keepUnsent(2, "first", "the basket");
  forgetSent(0, "second");
  expect([...items.values()]).toEqual([expect.stringContaining("the basket")]);
});

test("without storage a whisper starts afresh, and its writer is told once", () => {
  vi.stubGlobal("sessionStorage", undefined);
  keepUnsent(0, "first", "the");
  keepUnsent(0, "first", "the mop");
  expect(readUnsent(0, "first")).toBeUndefined();
  expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("full or blocked"));
});
