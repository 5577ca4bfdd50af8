// Usage: node dist/players.js TABLES PACE_MS SECONDS

import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { game, players } from "./game";

// Long enough for its code to be compiled before it is timed.
const warmUpMs = 10_000;

type Seat = ReturnType<typeof Client>;

/** A mover's own client shows the move at once, so the wait ends when another player has it from the server. */
function move(seats: Seat[], report: (waitMs: number) => void) {
  const mover = seats.find((seat) => seat.getState()?.isActive);
  const other = seats.find((seat) => seat !== mover);
  if (!mover || !other) return;
  const before = mover.getState()?._stateID ?? 0;
  const sent = performance.now();
  let arrived = false;
  const stop = other.subscribe((state) => {
    if (arrived || (state?._stateID ?? 0) <= before) return;
    arrived = true;
    report(performance.now() - sent);
    queueMicrotask(() => stop());
  });
  mover.moves.swap();
}

async function main([tables = 100, paceMs = 200, seconds = 20]: number[]) {
  const server = fork(`${__dirname}/server.js`);
  const answer = async () => Number((await once(server, "message"))[0]);
  const cpuMs = () => {
    server.send("cpu");
    return answer();
  };
  const address = `127.0.0.1:${await answer()}`;

  const seated = [];
  for (let table = 0; table < tables; table++) {
    const seats = Array.from({ length: players }, (_, seat) =>
      Client({
        game,
        numPlayers: players,
        matchID: `table ${table}`,
        playerID: String(seat),
        debug: false,
        multiplayer: SocketIO({ server: address, socketOpts: { transports: ["websocket"], forceNew: true } }),
      }),
    );
    for (const seat of seats) {
      seat.start();
      while (!seat.getState()) await sleep(1);
    }
    seated.push(seats);
  }
  const waits: number[] = [];
  for (const seats of seated) {
    setInterval(() => move(seats, (wait) => waits.push(wait)), paceMs);
    await sleep(paceMs / tables);
  }

  const everyTable = seated.map(([first]) => first);
  const moves = () => everyTable.reduce((sum, seat) => sum + (seat.getState()?._stateID ?? 0), 0);
  await sleep(warmUpMs);
  const [cpuBefore, movesBefore] = [await cpuMs(), moves()];
  waits.length = 0;
  await sleep(1000 * seconds);
  const [cpu, made] = [(await cpuMs()) - cpuBefore, moves() - movesBefore];
  const rate = Math.round(made / seconds);
  waits.sort((one, other) => one - other);
  const wait = (share: number) => waits[Math.floor(share * waits.length)]?.toFixed(1);
  console.log(
    `boardgame.io: ${players * tables} players, ${rate} moves a second, ${(cpu / made).toFixed(3)} ms of CPU a move. Waits: median ${wait(0.5)} ms, p99 ${wait(0.99)} ms.`,
  );
  process.exit();
}

void main(process.argv.slice(2).map(Number));
