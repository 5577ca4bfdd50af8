import { expect, test } from "vitest";
import { cut } from "./characters";

test("an emoji counts as one character", () => {
  expect(cut("ab🔑", 3)).toBe("ab🔑");
  expect(cut("ab🔑c", 3)).toBe("ab🔑");
  expect(cut("🔑🔑", 1)).toBe("🔑");
});

test("a character of several code points is kept whole or left out", () => {
  expect(cut("a🇬🇧b", 2)).toBe("a");
  expect(cut("a🇬🇧b", 3)).toBe("a🇬🇧");
  expect(cut("cafe\u0301s", 4)).toBe("caf");
  expect(cut("a", -1)).toBe("");
});
