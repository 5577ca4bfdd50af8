import { expect, test } from "./support/fixtures";

test.skip(({ isMobile }) => isMobile, "The size of the screen plays no part.");

/** Ten players and six categories, with so little known that counting takes seconds and hundreds of MB. */
function slowPad() {
  const range = (length: number) => [...Array(length).keys()];
  const guesses: [cards: number[], shownBy: number, card?: number][] = [
    [[1, 7, 12, 19, 26, 31], 1, 31],
    [[4, 10, 14, 22, 29, 34], 2],
    [[1, 9, 15, 23, 28, 32], 3],
    [[4, 8, 14, 21, 25, 33], 4],
    [[5, 11, 15, 23, 28, 31], 6],
    [[3, 8, 15, 22, 28, 32], 6],
    [[5, 9, 15, 20, 28, 35], 7],
    [[4, 11, 15, 21, 29, 31], 1],
    [[2, 11, 13, 22, 26, 33], 9],
    [[2, 8, 17, 22, 28, 34], 0, 22],
    [[2, 11, 13, 21, 28, 32], 1, 2],
    [[2, 11, 12, 19, 29, 30], 2],
    [[0, 10, 17, 18, 26, 34], 4],
    [[1, 11, 12, 22, 25, 32], 6],
  ];
  return {
    categories: range(6).map((kind) => ({
      name: `Kind ${kind}`,
      cards: range(6).map((card) => `Card ${kind}${card}`),
    })),
    players: range(10).map((player) => ({ name: `Player ${player}`, cards: 3 })),
    me: 0,
    hand: [1, 18, 22],
    face_up: [],
    turns: guesses.map(([cards, shown_by, card], turn) => ({
      type: "guess",
      by: turn % 10,
      cards,
      shown_by,
      card,
    })),
  };
}

test("abandoned solves stop, and their memory is given back", async ({ server }) => {
  await server.kill();
  await server.start(["--monitor", "127.0.0.1"]);
  const origin = `http://127.0.0.1:${server.port}`;
  const metric = async (name: string) =>
    Number((await (await fetch(`${origin}/metrics`)).text()).match(`\\n${name} (.*)`)?.[1]);
  const megabytes = async () => (await metric("process_resident_memory_bytes")) / 2 ** 20;
  const patiently = { timeout: 60_000, intervals: [50] };
  const before = await megabytes();

  const leaving = new AbortController();
  const request = { method: "POST", body: JSON.stringify(slowPad()), signal: leaving.signal };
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
