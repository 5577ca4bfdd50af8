import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Edit } from "../../generated/studio";
import { fakeStorage } from "../../kit/fake-storage";
import { Unreachable } from "../../transport/call";
import { type Files, selectFiles } from "../files/files";
import { createDraft } from "./creating";
import { Session } from "./session";

/** Each draft's versions, oldest first. */
const drafts = new Map<string, Files[]>();
const saves: Edit[] = [];
let line: "up" | "down" | "loses answers" = "up";

const latest = (draft: string) => drafts.get(draft)?.at(-1) ?? {};

function store({ draft, base, written, removed }: Edit) {
  const versions = drafts.get(draft) ?? [];
  if (base !== versions.length) return {};
  const kept = selectFiles(latest(draft), (path) => !removed.includes(path));
  const files = { ...kept, ...Object.fromEntries(written.map(({ path, content }) => [path, content])) };
  drafts.set(draft, [...versions, files]);
  return { version: base + 1 };
}

vi.mock("../../transport", () => ({}));
vi.mock("../api", () => ({
  openDraft: async (draft: string) => ({ version: drafts.get(draft)?.length, files: latest(draft) }),
  fetchHistory: async (draft: string) => drafts.get(draft)?.map((_, at) => ({ version: at + 1 })) ?? [],
  async saveDraft(edit: Edit) {
    if (line === "down") throw new Unreachable();
    saves.push(edit);
    const answer = store(edit);
    if (line === "loses answers") throw new Unreachable();
    return answer;
  },
}));

beforeEach(() => {
  drafts.clear();
  saves.length = 0;
  line = "up";
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("localStorage", fakeStorage(5000));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const entry = "case.yaml";
const caseCalled = (title: string) => ({ [entry]: `game: casefile\ntitle: ${title}\n` });
const withBriefing = (...lines: string[]) => ({
  [entry]: `game: casefile\ntitle: Bell\nbriefing: |\n${lines.map((text) => `  ${text}\n`).join("")}`,
});

function write(session: Session, files: Files) {
  session.change((old) => ({ ...old, ...files }));
  return session.settle();
}

test("a tab whose edit cannot be joined with another's keeps it as a draft of its own", async () => {
  const draft = await createDraft(caseCalled("Bell"));
  const [first, second] = [await Session.open(draft), await Session.open(draft)];
  await write(first, caseCalled("Tower"));
  await write(second, caseCalled("Rope"));

  expect([...drafts.keys()].map(latest)).toEqual([caseCalled("Tower"), caseCalled("Rope")]);
  expect(second.state.get().files).toEqual(caseCalled("Tower"));
  expect(second.state.get().notice).toContain("“Rope (from a second tab)”");
});

test("an edit whose answer was lost is stored once, and is no clash with the next", async () => {
  const draft = await createDraft(withBriefing("One."));
  const session = await Session.open(draft);
  line = "loses answers";
  await expect(write(session, withBriefing("Two."))).rejects.toThrow("kept in this browser");
  line = "up";
  await write(session, withBriefing("Three."));

  expect(drafts.get(draft)).toEqual([withBriefing("One."), withBriefing("Two."), withBriefing("Three.")]);
  expect(session.state.get().notice).toBeUndefined();
});

test("an edit that could not be sent is tried again without being asked", async () => {
  const draft = await createDraft(caseCalled("Bell"));
  const session = await Session.open(draft);
  line = "down";
  await expect(write(session, caseCalled("Rope"))).rejects.toThrow("cannot be reached");
  line = "up";
  await vi.runOnlyPendingTimersAsync();

  expect(latest(draft)).toEqual(caseCalled("Rope"));
  expect(session.state.get().fault).toBeUndefined();
  expect(Object.keys(localStorage)).toEqual([]);
});

test("storage with no room for a picture says so, and still keeps the text for the next tab", async () => {
  const draft = await createDraft(caseCalled("Bell"));
  const session = await Session.open(draft);
  line = "down";
  const edit = { ...caseCalled("Rope"), "rope.png": "A".repeat(8000) };
  await expect(write(session, edit)).rejects.toThrow("Keep this tab open.");
  line = "up";
  await (await Session.open(draft)).settle();

  expect(latest(draft)).toEqual(caseCalled("Rope"));
});

test("a draft that another tab has deleted is made again whole by the next edit", async () => {
  const draft = await createDraft({ ...caseCalled("Bell"), "bell.png": "AAAA" });
  const session = await Session.open(draft);
  drafts.delete(draft);
  await write(session, caseCalled("Rope"));

  expect(latest(draft)).toEqual({ ...caseCalled("Rope"), "bell.png": "AAAA" });
});

test("large pictures go one at a time, before the text that names them", async () => {
  const picture = "A".repeat(3 << 20);
  const files = { ...caseCalled("Bell"), "one.png": picture, "two.png": picture };
  const draft = await createDraft(files);

  expect(saves.map(({ written }) => written.map(({ path }) => path))).toEqual([
    ["one.png"],
    ["two.png"],
    [entry],
  ]);
  expect(Object.keys(latest(draft)).sort()).toEqual(Object.keys(files).sort());
});
