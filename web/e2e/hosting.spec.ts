import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { expect, test } from "./support/fixtures";
import { freePort, recipe, startNginx } from "./support/recipes";
import { host, join } from "./support/rooms";
import { program } from "./support/server";

test.skip(({ isMobile }) => isMobile, "The size of the screen plays no part.");

test("the manual's systemd unit is sound", () => {
  test.skip(!existsSync("/usr/bin/systemd-analyze"), "systemd is not installed.");
  const unit = test.info().outputPath("inquest.service");
  writeFileSync(unit, recipe("ini", { "/usr/bin/inquest": program }));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  expect(stderr).not.toContain("inquest.service");
  expect(status).toBe(0);
});

test("friends meet through the manual's nginx, across a clean restart", async ({ browser, server }) => {
  const port = await freePort();
  const baseURL = `https://inquest.test:${port}`;
  const unit = recipe("ini", { "https://games.example.org": baseURL });
  const flags = unit.match(/--public-url.*/)?.[0].split(" ");
  await server.kill();
  await server.start(flags);
  const stopNginx = startNginx(port, server.port);
  const devices = await Promise.all(
    [1, 2].map(() => browser.newContext({ baseURL, ignoreHTTPSErrors: true })),
  );
  const statusOf = (path: string, localAddress: string, headers = {}) =>
    new Promise((resolve) => {
      const options = { host: "127.0.0.1", port, path, localAddress, headers, rejectUnauthorized: false };
      get({ ...options, agent: false }, (response) => resolve(response.resume().statusCode)).on(
        "error",
        resolve,
      );
    });
  try {
    await expect.poll(() => statusOf("/healthz", "127.0.0.1")).toBe(200);
    expect(await statusOf("/metrics", "127.0.0.1")).toBe(404);
    expect(await statusOf("/", "127.0.0.2", { origin: "https://other.example" })).toBe(403);

    const [ann, bo] = await Promise.all(devices.map((device) => device.newPage()));
    if (!ann || !bo) throw new Error("A page did not open.");
    const keys = new Set<string>();
    ann.on("websocket", (socket) => {
      expect(socket.url()).toBe(`wss://inquest.test:${port}/ws`);
      socket.on("framesent", ({ payload }) => keys.add(JSON.parse(`${payload}`).request.key ?? "no key"));
    });
    await ann.goto("/");
    const room = await host(ann, "Manor", "Ann");

    expect(await server.kill("SIGTERM")).toBe(0);
    await server.start(flags);
    await bo.goto(room);
    await join(bo, "Bo");
    await expect(ann.getByRole("region", { name: "Players" })).toContainText("Bo");

    const metrics = await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text();
    expect(metrics).toContain("\ninquest_rooms 1\n");
    expect([...keys].some((key) => key.length >= 32)).toBe(true);
    for (const key of keys) expect(server.output + metrics).not.toContain(key);
    expect(server.output).not.toContain("--proxy");
  } finally {
    for (const device of devices) await device.close();
    await stopNginx();
  }
});
