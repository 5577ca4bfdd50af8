import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";

test.skip(({ isMobile }) => isMobile, "The size of the screen plays no part.");

/** The benchmark's slowest notes, whose solve takes several seconds and hundreds of MB. */
const slowNotes = readFileSync(new URL("../../bench/solver/hardest/grid-only.yaml", import.meta.url), "utf8");

test("abandoned solves stop, and their memory is given back", async ({ server }) => {
  await server.kill();
  await server.start(["--monitor", "127.0.0.1"]);
  const origin = `http://127.0.0.1:${server.port}`;
  const metric = async (name: string) =>
    Number((await (await fetch(`${origin}/metrics`)).text()).match(`\\n${name} (.*)`)?.[1]);
  const megabytes = async () => (await metric("process_resident_memory_bytes")) / 2 ** 20;
  const patiently = { timeout: 60_000, intervals: [50] };
  const imported = await fetch(`${origin}/api/assistant/import`, { method: "POST", body: slowNotes });
  const { pad } = await imported.json();
  const before = await megabytes();

  const leaving = new AbortController();
  const request = { method: "POST", body: JSON.stringify(pad), signal: leaving.signal };
  const asked = Promise.allSettled(
    [...Array(8)].map(() => fetch(`${origin}/api/assistant/analysis`, request)),
  );
  await expect.poll(megabytes, patiently).toBeGreaterThan(before + 200);
  const worked = await metric("process_cpu_seconds_total");
  leaving.abort();
  await asked;

  await expect.poll(() => metric("inquest_errands"), patiently).toBe(0);
  // This is processor time, which a busy machine does not stretch. Finishing would take ten times as much.
  expect.soft((await metric("process_cpu_seconds_total")) - worked).toBeLessThan(4);
  // Memory is given back just after a task has ended.
  await expect.poll(megabytes).toBeLessThan(before + 60);
});
