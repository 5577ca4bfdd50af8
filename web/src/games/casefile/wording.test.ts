import { expect, test } from "vitest";
import { hoursOf, pointsOf } from "./wording";

test("a score below nothing has a true minus sign, and the right plural", () => {
  expect([-2, -1, 0, 1].map(pointsOf)).toEqual(["−2 points", "−1 point", "0 points", "1 point"]);
});

test("a lead that may be free is not said to take 0–1 hours", () => {
  expect(hoursOf({ fewest: 0, most: 1 })).toBe("up to 1 hour");
  expect(hoursOf({ fewest: 2, most: 2 })).toBe("2 hours");
  expect(hoursOf({ fewest: 1, most: 4 })).toBe("1–4 hours");
});
