import { expect, test } from "vitest";
import { asNote, isText, listOfAll, optional, readNote } from "./notes";

const read = (note: unknown) => readNote(note, { text: isText, tags: optional(listOfAll(isText)) });

test("a note is stored with its format, and reads back", () => {
  const stored = JSON.stringify(asNote({ text: "Ask the cook" }));
  expect(stored).toBe('{"text":"Ask the cook","format":1}');
  expect(read(JSON.parse(stored))).toMatchObject({ text: "Ask the cook" });
});

test.each([
  undefined,
  null,
  "text",
  { text: "" },
  { format: 2, text: "" },
  { format: 1, text: "", tags: [1] },
])("%j is passed over", (note) => expect(read(note)).toBeUndefined());
