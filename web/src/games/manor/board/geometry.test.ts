import { expect, test } from "vitest";
import { lettering, unit } from "./geometry";

test("a room's name shrinks to its room, and is narrowed once it may shrink no more", () => {
  expect(lettering("Hall", 6 * unit, 21)).toEqual({ fontSize: 21 });
  expect(lettering("Conservatory", 3 * unit, 21)).toEqual({ fontSize: expect.closeTo(13.6) });
  expect(lettering("The Lower Engine Gallery", 3 * unit, 21)).toMatchObject({ fontSize: 9, textLength: 90 });
});
