import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { resolve } from "node:path";
import { button, expect, inspect, pauseBetweenTaps, test } from "./support/fixtures";
import { freePort, recipe, startBareNginx, startCaddy, startNginx } from "./support/recipes";
import { host, join } from "./support/rooms";
import { program, type Server } from "./support/server";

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
  const flags = `${unit.match(/--public-url.*/)?.[0]} --monitor 127.0.0.1`.split(" ");
  await server.kill();
  await server.start(flags);
  const nginx = startNginx(port, server.port);
  const devices = await Promise.all(
    [1, 2].map(() => browser.newContext({ baseURL, ignoreHTTPSErrors: true })),
  );
  await Promise.all(devices.map(pauseBetweenTaps));
  const statusOf = (path: string, localAddress: string, headers = {}) =>
    new Promise((settle) => {
      const options = { host: "127.0.0.1", port, path, localAddress, headers, rejectUnauthorized: false };
      get({ ...options, agent: false }, (response) => settle(response.resume().statusCode)).on(
        "error",
        settle,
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
    // While the server is away, nginx logs each request that fails, with its referrer.
    expect(await ann.evaluate(async () => (await fetch("/healthz")).status)).toBe(502);
    expect(await statusOf(new URL(room, baseURL).pathname, "127.0.0.1")).toBe(502);
    expect(nginx.logged()).toContain("GET /healthz");
    await server.start(flags);
    await bo.goto(room);
    await join(bo, "Bo");
    await expect(ann.getByRole("region", { name: "Players" })).toContainText("Bo");

    const metrics = await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text();
    expect(metrics).toContain("\ninquest_rooms 1\n");
    expect([...keys].some((key) => key.length >= 32)).toBe(true);
    for (const key of keys) expect(server.output + metrics).not.toContain(key);
    expect(server.output).not.toContain("--proxy");
    expect(nginx.logged()).not.toContain(room.split("/").at(-1));
  } finally {
    for (const device of devices) await device.close();
    await nginx.stop();
  }
});

for (const flags of [[], ["--monitor", "127.0.0.1"]]) {
  test(`a stranger behind a bare nginx is neither owner nor monitor: serve ${flags.join(" ")}`, async ({
    server,
  }) => {
    const example = resolve(import.meta.dirname, "../../docs/examples/whispers/the-last-tart.yaml");
    writeFileSync(
      `${server.content}/tart.yaml`,
      readFileSync(example, "utf8").replace("answer: 2:00", "answer: 1:00"),
    );
    await server.kill();
    await server.start(flags);
    const port = await freePort();
    const nginx = startBareNginx(port, server.port);
    const ask = (path: string, key = "", body?: string) =>
      fetch(`http://127.0.0.1:${port}${path}`, {
        method: body ? "POST" : "GET",
        body,
        headers: { "Inquest-Host-Key": key },
      });
    const work = JSON.stringify({ game: "casefile", kind: "case", id: "starter" });
    try {
      await expect
        .poll(() =>
          ask("/healthz").then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
      expect.soft((await ask("/api/library/export", "", work)).status).toBe(403);
      expect.soft((await ask("/api/library/key", "", "{}")).status).toBe(403);
      expect.soft((await (await ask("/api/catalog")).text()).includes("Dot came at")).toBe(false);
      expect.soft((await ask("/metrics")).status).toBe(403);
      const direct = await fetch(`http://127.0.0.1:${server.port}/metrics`);
      expect(direct.status).toBe(flags.length > 0 ? 200 : 403);

      const key = server.hostKey();
      expect((await ask("/api/library/export", key, work)).status).toBe(200);
      expect(await (await ask("/api/catalog", key)).text()).toContain("Dot came at");
      expect(nginx.logged() + server.output).not.toContain(key);
    } finally {
      await nginx.stop();
    }
  });
}

async function behindProxy(server: Server, settings: string, visit: (url: string) => Promise<void>) {
  const port = await freePort();
  const nginx = startBareNginx(port, server.port, settings);
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/healthz`)).toPass({ intervals: [50] });
    await visit(`http://inquest.test:${port}`);
  } finally {
    await nginx.stop();
  }
}

test("a proxy that rewrites Host is explained on the page and in the log", ({ device, server }) =>
  behindProxy(server, "", async (url) => {
    const page = await device(url);
    await expect(page.getByRole("main")).toContainText(/changes the Host header.*--public-url/);
    await inspect(page, "proxy-host");
    expect(server.output.split(`a page at "${url}"`)).toHaveLength(2);
    expect(server.output).toContain(`addressed to "127.0.0.1:${server.port}"`);
  }));

test("a proxy that drops Upgrade is explained on the page and in the log", ({ device, server }) =>
  behindProxy(server, "proxy_set_header Host $http_host;", async (url) => {
    const page = await device(url);
    await button(page, "Play alone").first().click();
    await expect(page.getByRole("main")).toContainText("pass on the Upgrade and Connection headers");
    await inspect(page, "proxy-upgrade");
    expect(server.output.split("pass on the Upgrade and Connection headers")).toHaveLength(2);
  }));

test("friends play under a path, through the manual's Caddy", async ({ device, server }) => {
  const port = await freePort();
  const home = `https://inquest.test:${port}/games/`;
  await server.kill();
  await server.start(["--public-url", home, "--proxy", "127.0.0.1"]);
  const caddy = startCaddy(port, server.port);
  try {
    await expect.poll(caddy.logged).toContain("certificate obtained successfully");
    const ann = await device(home, { ignoreHTTPSErrors: true });
    const strays: string[] = [];
    ann.on("request", (request) => request.url().startsWith(home) || strays.push(request.url()));
    const room = await host(ann, "Casefile", "Ann");
    await expect(ann.getByText(`go to inquest.test:${port}/games`)).toBeVisible();
    const bo = await device(new URL(room, home).href, { ignoreHTTPSErrors: true });
    await join(bo, "Bo");
    await button(ann, "Start the game").click();
    const cover = ann.getByRole("region", { name: "Reading" }).locator("img").first();
    await expect(cover).not.toHaveJSProperty("naturalWidth", 0);
    await expect(bo.getByRole("main")).toContainText("Day 1");
    expect(strays).toEqual([]);
    expect(await ann.evaluate(async () => (await fetch("/games/metrics")).status)).toBe(404);

    await server.kill();
    expect(await ann.evaluate(async (room) => (await fetch(room)).status, room)).toBe(502);
    expect(caddy.logged()).not.toContain(room);
  } finally {
    await caddy.stop();
  }
});
