import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

let sockets: FakeSocket[];
let connection: Connection;

class FakeSocket {
  static readonly OPEN = 1;
  readonly readyState = FakeSocket.OPEN;
  readonly sent: { id: string }[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

const hear = (update: object) => sockets[0]?.onmessage?.({ data: JSON.stringify([update]) });

vi.mock("../device", () => ({ randomToken: () => "token" }));

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("location", { origin: "http://inquest.test" });
  vi.stubGlobal("WebSocket", FakeSocket);
  connection = new Connection("ABCD", "key");
  connection.open();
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
  hear({ type: "done", id: sockets[0]?.sent.at(-1)?.id, value: 7 });
  sockets[0]?.onclose?.();
  expect(await answer).toBe(7);
  expect(connection.mirror.get().link).toBe("lost");
  vi.advanceTimersByTime(1000);
  expect(sockets).toHaveLength(2);
});

test("a device that is dismissed as the connection drops does not come back", () => {
  hear({ type: "dismissed", reason: "Gone." });
  sockets[0]?.onclose?.();
  vi.advanceTimersByTime(60_000);
  expect(connection.mirror.get().dismissal).toBe("Gone.");
  expect(sockets).toHaveLength(1);
});
