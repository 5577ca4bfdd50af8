import { expect, test } from "vitest";
import { wellFormedJson } from "./transport";

test("half an emoji is never sent", () => {
  expect(wellFormedJson({ text: `🔑${"🔑".slice(0, 1)}` })).toBe('{"text":"🔑\uFFFD"}');
});
