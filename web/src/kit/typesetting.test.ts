import { expect, test } from "vitest";
import { typeset } from "./typesetting";
import { curl } from "./words";

test("quotation marks open after a space or another opening, and close elsewhere", () => {
  expect(curl(`"'No,' he said. It's the Joneses'."`)).toBe("“‘No,’ he said. It’s the Joneses’.”");
});

test("a mark beside a link takes its side from the link", () => {
  const words = (text: string) => ({ type: "words" as const, text, bold: false, italic: false });
  const link = { type: "paper_link" as const, text: "Ada", paper: "Ada" };
  expect(typeset([words('"'), link, words(`'s"`)])).toEqual([words("“"), link, words("’s”")]);
});
