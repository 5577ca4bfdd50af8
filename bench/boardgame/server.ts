// boardgame.io as it comes, with its store in memory. It answers each message with the CPU time used so far.

import type { AddressInfo } from "node:net";
import { Server } from "boardgame.io/server";
import { game } from "./game";

const { app } = Server({ games: [game], origins: false });
// Its own `run` cannot be told to keep to loopback.
const listener = (app as typeof app & { server: import("node:http").Server }).server.listen(
  0,
  "127.0.0.1",
  () => process.send?.((listener.address() as AddressInfo).port),
);
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send?.((user + system) / 1000);
});
process.on("disconnect", () => process.exit());
