// Usage: node dist/players.js TABLES PACE_MS SECONDS

import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { game, players } from "./game";

// Long enough for its code to be compiled before it is timed.
const warmUpMs = 10_000;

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
  for (const seats of seated) {
    setInterval(() => seats.find((seat) => seat.getState()?.isActive)?.moves.swap(), paceMs);
    await sleep(paceMs / tables);
  }

  const everyTable = seated.map(([first]) => first);
  const moves = () => everyTable.reduce((sum, seat) => sum + (seat.getState()?._stateID ?? 0), 0);
  await sleep(warmUpMs);
  const [cpuBefore, movesBefore] = [await cpuMs(), moves()];
  await sleep(1000 * seconds);
  const [cpu, made] = [(await cpuMs()) - cpuBefore, moves() - movesBefore];
  const rate = Math.round(made / seconds);
  console.log(
    `boardgame.io: ${players * tables} players, ${rate} moves a second, ${(cpu / made).toFixed(3)} ms of CPU a move.`,
  );
  process.exit();
}

void main(process.argv.slice(2).map(Number));
