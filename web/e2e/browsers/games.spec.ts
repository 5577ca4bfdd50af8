import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "../support/fixtures";
import { Site } from "../support/site";
import { type Browser, touchScreenOf } from "./browser";
import { launchFirefox } from "./firefox";
import { ClumsyPlayer, type Habit } from "./player";
import { launchWebKit } from "./webkit";

const shortPhone = { width: 360, height: 550 };

const test = base.extend<{ phone: Browser; home: string }, { launched: Browser }>({
  // One browser plays all of a worker's games. Each has a server of its own, and so storage of its own.
  launched: [
    async ({ browser }, provide, { project }) => {
      const launch = { firefox: launchFirefox, webkit: launchWebKit }[project.name];
      const launched = launch
        ? await launch()
        : touchScreenOf(await browser.newPage({ hasTouch: true, isMobile: true }));
      await provide(launched);
      await launched.close();
    },
    { scope: "worker" },
  ],
  phone: async ({ launched }, provide) => {
    await launched.resize(shortPhone);
    await provide(launched);
    await launched.open("about:blank");
  },
  // WebKit cannot be told where a made-up name leads.
  home: ({ server }, provide, { project }) =>
    provide(project.name === "webkit" ? `http://127.0.0.1:${server.port}` : server.url),
});

async function photograph(phone: Browser, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await sleep(1200);
  writeFileSync(`${folder}/${name}-${test.info().project.name}.png`, await phone.screenshot());
}

const primary = { css: "button[class*=primary]" };
const unanswered = { css: "fieldset:not(:has(:checked)) input[type=radio]" };
const closeSheet = { css: "[aria-label=Close]" };
const bestBot = { level: "best", name: "Tock" };

type Game = { title: string; setup?: object; habits: Habit[]; end: RegExp };

const games: Game[] = [
  {
    title: "Manor",
    setup: { bots: ["Tock", "Cog"].map((name) => ({ level: "master", name })) },

    habits: [
      unanswered,
      { name: "^(Continue|Roll|Guess|Show|No cards|Enter the|Walk)" },
      { name: "in reach$" },
      { name: "(known|short)$" },
      { name: "^End turn" },
      primary,
    ],
    end: /Rematch/,
  },
  {
    title: "Foxtrail",
    setup: { options: { help: false } },
    habits: [
      { name: "^Hold", press: "hold" },
      { css: "[aria-label=Suspects] button[class*=shining]" },
      { name: "^Catch", after: 30 },
      { name: "^(Clues|Next|Play)$" },
      { css: "[data-next=true]" },
      primary,
    ],
    end: /Play again/,
  },
  {
    title: "Tangle",
    setup: { bots: [bestBot] },
    habits: [
      unanswered,
      primary,
      { name: "^Point " },
      { css: "[data-spot][aria-pressed=false]", press: "once" },
      { name: "instead$", press: "once" },
    ],
    end: /Rematch/,
  },
  { title: "Whispers", habits: [unanswered, primary], end: /Review the case/ },
  {
    title: "Casefile",
    habits: [
      { css: "[aria-label='Final report'] fieldset:not(:has(:checked)) input" },
      { css: "[role=dialog] button[class*=primary]" },
      { css: "[aria-label=Board] button", name: "^(\\d|Dig deeper)" },
      { name: "^End day" },
      primary,
      // A record opens in the terminal, which only the tabs lead out of.
      { css: "[aria-label='The desk'] [aria-current=false]", name: "^(Board|Report)$" },
    ],
    end: /Case (un)?solved/,
  },
];

async function begin(phone: Browser, home: string, { title, setup }: Pick<Game, "title" | "setup">) {
  const habits = JSON.stringify({ [title.toLowerCase()]: { pace: "instant", ...setup } });
  await phone.open(`${home}/licences.txt`);
  await phone.run((habits) => localStorage.setItem("inquest.1.habits", habits), habits);
  const player = new ClumsyPlayer(phone);
  await player.open(`${home}/`);
  await player.playUntil(new RegExp(`^(?![^]*Play alone)[^]*${title}`), [
    { css: `[aria-label=${title}] button`, name: "^Play alone" },
  ]);
  return player;
}

for (const game of games) {
  test(`${game.title} is played to its end on a short phone, translated, with double taps`, async ({
    phone,
    home,
  }) => {
    const name = game.title.toLowerCase();
    const player = await begin(phone, home, game);
    try {
      await player.playUntil(game.end, [...game.habits, closeSheet], async (taps) => {
        if ([9, 14].includes(taps)) await photograph(phone, `${name}-${taps}`);
      });
    } finally {
      await photograph(phone, `${name}-end`);
    }
    expect(player.taps).toBeGreaterThan(5);
  });
}

test("the browser edition plays a whole game, and still has it after a reload", async ({ phone }) => {
  const site = await new Site().start();
  try {
    const game = games.find(({ title }) => title === "Whispers") as Game;
    const player = await begin(phone, site.url.slice(0, -1), game);
    await player.playUntil(game.end, [...game.habits, closeSheet]);
    await player.open(await phone.run(() => location.href, undefined));
    await player.playUntil(game.end, []);
    await photograph(phone, "edition-end");
  } finally {
    site.remove();
  }
});

test("Manor's pieces are in the same places on a television as on a phone", async ({ phone, home }) => {
  const places = () =>
    phone.run(() => {
      const board = document.querySelector("[aria-label^='The board']");
      const plan = board?.firstElementChild?.getBoundingClientRect();
      const pieces = [...(board?.querySelectorAll(":scope > g:has(> clipPath) > circle[stroke]") ?? [])];
      return pieces.flatMap((piece) => {
        const { x, y } = piece.getBoundingClientRect();
        return plan ? [(x - plan.x) / plan.width, (y - plan.y) / plan.height] : [];
      });
    }, undefined);
  await begin(phone, home, { title: "Manor", setup: { pace: "relaxed" } });
  await expect.poll(places).toHaveLength(8);
  const onPhone = await places();
  await phone.resize({ width: 1920, height: 1080 });
  await phone.open(`${await phone.run(() => location.href, undefined)}/screen`);
  await expect.poll(places).toEqual(onPhone.map((share) => expect.closeTo(share, 1.5)));
  await photograph(phone, "manor-television");
});

test("a link is copied, and Back closes a sheet without leaving the game", async ({ phone, home }) => {
  const player = await begin(phone, home, { title: "Casefile" });
  await player.playUntil(/Copy link/, [{ name: "^Players and room" }]);
  await player.playUntil(/Link copied/, [{ name: "^Copy link", press: "once" }]);
  const where = () =>
    phone.run(
      () => `${location.pathname.slice(0, 3)} ${document.querySelectorAll("[role=dialog]").length}`,
      null,
    );
  const back = () => phone.run(() => history.back(), null);
  await back();
  await expect.poll(where).toBe("/r/ 0");
  await back();
  await expect.poll(where).toBe("/ 0");
});
