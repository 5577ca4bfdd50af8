import { afterEach, expect, test, vi } from "vitest";
import { call, Unreachable } from "./call";

function serverAnswers(status: number, body: string) {
  const server = vi.fn(async (_url: string, _request: RequestInit) => new Response(body, { status }));
  vi.stubGlobal("fetch", server);
  return server;
}

afterEach(() => vi.unstubAllGlobals());

test("a call with a body is a POST, and the host's key goes only where it is given", async () => {
  const server = serverAnswers(200, "[7]");
  expect(await call("catalog", undefined, { hostKey: "secret" })).toEqual([7]);
  await call("scores", { key: "mine" });
  expect(server.mock.calls).toEqual([
    ["/api/catalog", { method: "GET", headers: { "Inquest-Host-Key": "secret" } }],
    ["/api/scores", { method: "POST", headers: {}, body: '{"key":"mine"}' }],
  ]);
});

test("a refusal gives the server's reason, unless its status is accepted", async () => {
  serverAnswers(409, '{"error":"It differs."}');
  await expect(call("library/import", {})).rejects.toThrow("It differs.");
  expect(await call("library/import", {}, { accept: [409] })).toEqual({ error: "It differs." });
});

test("a page that is not the server's counts as no answer", async () => {
  for (const status of [200, 502]) {
    serverAnswers(status, "<html>");
    await expect(call("catalog")).rejects.toBeInstanceOf(Unreachable);
  }
  serverAnswers(413, "<html>");
  await expect(call("library/import", {})).rejects.toThrow("proxy");
});

test("aborting closes the request, and is not taken for an outage", async () => {
  vi.stubGlobal(
    "fetch",
    (_url: string, { signal }: RequestInit) =>
      new Promise((_resolve, reject) => signal?.addEventListener("abort", reject)),
  );
  const wanted = new AbortController();
  const answer = call("catalog", undefined, { signal: wanted.signal });
  wanted.abort();
  await expect(answer).rejects.toMatchObject({ name: "AbortError" });
});
