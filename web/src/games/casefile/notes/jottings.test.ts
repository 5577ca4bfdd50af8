import { expect, test } from "vitest";
import { clearSpot, pinWidth, spotsOf } from "../pins/placing";
import { creditOf, editedBy, jotWith, readJottings } from "./jottings";

const pin = { kind: "person", text: "Ada", x: 0, y: 0 } as const;

test("each jotting is an item of its own with a format, and null deletes it", () => {
  const written: unknown[] = [];
  const jot = jotWith(async (...item) => written.push(item));
  jot("pin", "a", pin, null);
  jot("pin", "a", null, pin);
  jot("pin", "a", pin);
  expect(written).toEqual([
    ["pin.a", { ...pin, format: 1 }, {}],
    ["pin.a", null, { ...pin, format: 1 }],
    ["pin.a", { ...pin, format: 1 }, null],
  ]);
});

test("an item of another format or shape is passed over", () => {
  const { pin: pins } = readJottings({
    "pin.sound": { ...pin, format: 1 },
    "pin.newer": { ...pin, format: 2 },
    "pin.bent": { ...pin, format: 1, text: {} },
    "pin.bare": 7,
    "pin.gone": null,
  });
  expect([...pins.keys()]).toEqual(["sound"]);
});

test("a string whose pin has gone is not shown", () => {
  const tie = (to: string) => ({ format: 1, from: "a", to, label: "" });
  const pins = { "pin.a": { ...pin, format: 1 }, "pin.b": { ...pin, format: 1 } };
  const jottings = readJottings({ ...pins, "string.a-b": tie("b"), "string.a-c": tie("c") });
  expect([...jottings.string.keys()]).toEqual(["a-b"]);
});

test("a new pin covers no other", () => {
  const spots = [{ x: 90, y: 40 }];
  for (let count = 0; count < 40; count++) {
    const spot = clearSpot(spots);
    expect(spots.filter(({ x, y }) => Math.abs(x - spot.x) < pinWidth && Math.abs(y - spot.y) < 100)).toEqual(
      [],
    );
    spots.push(spot);
  }
});

test("pins on one spot are drawn apart, alike on every device", () => {
  const pins = ["a", "b", "c"].map((id) => [id, { x: 0, y: 0 }] as const);
  const spots = spotsOf(new Map(pins));
  expect(new Set([...spots.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
  expect(spotsOf(new Map(pins.toReversed()))).toEqual(spots);
});

test("a rewritten note names everyone who has had a hand in it, once", () => {
  const note = { text: "", author: "Ann", written: 0 };
  expect(creditOf(editedBy(note, "Ann", "mine"))).toBe("Ann");
  const edited = ["Bo", "Ann", "Cy", "Bo"].reduce((last, name) => editedBy(last, name, name), note);
  expect(creditOf(edited)).toBe("Ann, edited by Bo and Cy");
});
