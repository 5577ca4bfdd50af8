import { expect, test } from "vitest";
import { hoursOf } from "./wording";

test("a lead that may be free is not said to take 0–1 hours", () => {
  expect(hoursOf({ fewest: 0, most: 1 })).toBe("up to 1 hour");
  expect(hoursOf({ fewest: 2, most: 2 })).toBe("2 hours");
  expect(hoursOf({ fewest: 1, most: 4 })).toBe("1–4 hours");
});
