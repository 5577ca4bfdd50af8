import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../kit/fake-storage";
import type { ChannelListener } from "../../transport/transport";
import { Connection } from "./connection";

type Sent = { id: string; request: { type: string; value?: number } };

let channels: (ChannelListener & { sent: Sent[] })[];
let connection: Connection;

const transport = {
  openChannel(listener: ChannelListener) {
    const sent: Sent[] = [];
    channels.push({ ...listener, sent });
    return { send: (message: string) => sent.push(JSON.parse(message)), close() {} };
  },
};

const hear = (update: object) => channels[0]?.received(JSON.stringify([update]));

beforeEach(() => {
  channels = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("window", Object.assign(new EventTarget(), { setTimeout, clearTimeout }));
  vi.stubGlobal("localStorage", fakeStorage());
  connection = new Connection(transport, "ABCD", "key");
  connection.open();
  channels[0]?.opened();
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a burst of messages is drawn once, whole and in order", async () => {
  const drawn = vi.fn();
  connection.mirror.subscribe(drawn);
  const numbers = [...Array(100).keys()];
  for (const number of numbers) hear({ type: "chat_line", number });
  await vi.waitFor(() => expect(connection.mirror.get().chat.map(({ number }) => number)).toEqual(numbers));
  expect(drawn).toHaveBeenCalledOnce();
});

test("an answer that came just before the connection dropped still counts", async () => {
  const answer = connection.request({ type: "ask_review" });
  hear({ type: "done", id: channels[0]?.sent.at(-1)?.id, value: 7 });
  channels[0]?.closed();
  expect(await answer).toBe(7);
  expect(connection.mirror.get().link).toBe("lost");
  vi.advanceTimersByTime(1000);
  expect(channels).toHaveLength(2);
});

test("a game that is started twice before the answer comes is started once", async () => {
  const starts = () => channels[0]?.sent.filter(({ request }) => request.type === "start") ?? [];
  const answers = [connection.request({ type: "start" }), connection.request({ type: "start" })];
  expect(starts()).toHaveLength(1);
  hear({ type: "done", id: starts()[0]?.id });
  await Promise.all(answers);
  connection.request({ type: "start" });
  expect(starts()).toHaveLength(2);
});

test("a backlog of notes goes out in order, and no faster than it is answered", async () => {
  const values = [...Array(100).keys()];
  for (const value of values)
    connection.request({ type: "write_note", table: "t", seat: 0, item: "pad", value });
  const notes = () => channels[0]?.sent.filter(({ request }) => request.type === "write_note") ?? [];
  for (let answered = 0; answered < values.length; ) {
    await vi.waitFor(() => expect(notes().length).toBeGreaterThan(answered));
    const unanswered = notes().slice(answered);
    expect(unanswered.length).toBeLessThan(60);
    for (const { id } of unanswered) hear({ type: "done", id });
    answered += unanswered.length;
  }
  expect(notes().map(({ request }) => request.value)).toEqual(values);
});

test("a watcher who is given a seat keeps nothing of the spectator's view", async () => {
  const room = (members: number[]) => ({
    type: "room_view",
    table: "t",
    people: [{ id: 7, here: true }],
    chairs: [{ members }],
  });
  hear(room([]));
  hear({ type: "table_opened", table: "t" });
  hear({ type: "seat_view", events: [], chat_ban: "Hush." });
  hear(room([7]));
  hear({ type: "seat_view", seat: 0, events: [] });
  await vi.waitFor(() => expect(Object.keys(connection.mirror.get().table?.sights ?? {})).toEqual(["0"]));
});

test("a device that is dismissed as the connection drops does not come back", () => {
  hear({ type: "dismissed", reason: "Gone." });
  channels[0]?.closed();
  vi.advanceTimersByTime(60_000);
  expect(connection.mirror.get().dismissal?.reason).toBe("Gone.");
  expect(channels).toHaveLength(1);
});

const hello = { type: "say", member: 0, text: "Hello" } as const;

/** Opens the newest channel, and gives what is sent on it besides the greetings. */
function sentOnOpening() {
  const channel = channels.at(-1);
  channel?.opened();
  return channel?.sent.filter(({ id }) => id !== "enter" && id !== "ping");
}

test("every request is resent under its id after a drop, and only writing after a reload", () => {
  connection.request({ type: "start" });
  connection.request(hello);
  const first = sentOnOpening();
  expect(first).toHaveLength(2);
  channels[0]?.closed();
  vi.advanceTimersByTime(1000);
  expect(sentOnOpening()).toEqual(first);

  new Connection(transport, "abcd", "key").open();
  expect(sentOnOpening()).toEqual(first?.slice(1));
});

test("neither a shared screen nor another room sends what this room left", () => {
  connection.request(hello);
  for (const other of [
    new Connection(transport, "ABCD", undefined),
    new Connection(transport, "ABC", "key"),
  ]) {
    other.open();
    expect(sentOnOpening()).toEqual([]);
  }
});

test("a tab does not resend what another tab has had answered", () => {
  connection.request(hello);
  channels[0]?.closed();
  const [key = ""] = Object.keys(localStorage);
  localStorage.removeItem(key);
  window.dispatchEvent(Object.assign(new Event("storage"), { key, newValue: null }));
  vi.advanceTimersByTime(1000);
  expect(sentOnOpening()).toEqual([]);
  expect(connection.mirror.get().unsent).toEqual([]);
});

test("a refused note goes back to the server's version, and its words are kept", async () => {
  hear({ type: "table_opened", table: "t" });
  hear({ type: "team_note", item: "note", value: { text: "Old" } });
  const request = { type: "write_team_note", table: "t", item: "note", value: { text: "New" } } as const;
  const answer = connection.request(request);
  await vi.waitFor(() => expect(connection.mirror.get().table?.teamNotes).toEqual({ note: { text: "New" } }));
  hear({ type: "refused", id: channels[0]?.sent.at(-1)?.id, reason: "Full." });
  await expect(answer).rejects.toThrow("Full.");
  const { table, unsent, refused } = connection.mirror.get();
  expect(table?.teamNotes).toEqual({ note: { text: "Old" } });
  expect(unsent).toEqual([]);
  expect(refused).toMatchObject([{ request, reason: "Full." }]);
});
