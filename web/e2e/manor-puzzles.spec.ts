import type { DailyPuzzle } from "../src/generated/manor";
import { button, expect, inspect, test } from "./support/fixtures";
import { Detective } from "./support/manor";
import { expectInReach, shortPhone } from "./support/reach";
import { choose, host } from "./support/rooms";

test("today's puzzle takes a wrong answer and a right one, and remembers them", async ({
  device,
  server,
  isMobile,
}) => {
  const page = await device("/", isMobile ? { viewport: shortPhone } : {});
  const reply = fetch(`http://127.0.0.1:${server.port}/api/puzzle`);
  const link = page.getByRole("link", { name: /Today’s puzzle/ });
  await link.scrollIntoViewIfNeeded();
  await inspect(page, "puzzle-link");
  await link.click();
  const { puzzle, set }: DailyPuzzle = await (await reply).json();
  const card = set.cards[puzzle.card]?.name ?? "";
  const choices = page.getByRole("group", { name: "Your answer" }).getByRole("button");
  const right = [...[0, 1, 2, 3].filter((seat) => seat !== puzzle.seat), undefined].indexOf(puzzle.holder);
  const wrong = choices.nth((right + 1) % 4);
  const proof = page.getByRole("list", { name: "The proof" });

  await expect(page.getByRole("list", { name: "The clues" }).getByRole("listitem")).toHaveCount(
    puzzle.clues.length,
  );
  await expectInReach(page, page.getByRole("heading", { name: `Where is ${card}?` }), wrong);
  await inspect(page, "puzzle");
  await wrong.dblclick();
  await page.reload();
  await expect(page.getByRole("status").filter({ hasText: "Not there" })).toBeVisible();
  await expect(proof).toBeHidden();
  await inspect(page, "puzzle-wrong");

  await choices.nth(right).click();
  await expect(page.getByRole("heading", { name: /^Right!/ })).toContainText(card);
  await expect(proof).toContainText(card);
  await expect(proof).not.toContainText("{");
  await inspect(page, "puzzle-solved");
  await page.reload();
  await expect(proof).toBeVisible();
});

test("a finished game's review leads to its puzzles and back", async ({ device, isMobile }) => {
  const page = await device("/", isMobile ? { viewport: shortPhone } : {});
  await host(page, "Manor", "Ann");
  await choose(page, "switch", /Quick game/);
  await choose(page, "radio", "Instant");
  await button(page, "Start the game").click();
  await button(page, "Continue").click();
  await new Detective(page).playUntil("over");
  await button(page, "Review the game").click();
  const offer = button(page, /^Try \d+ puzzles? from this game$/);
  await expect(offer).toBeVisible();
  await inspect(page, "review-offer");
  await offer.click();

  await expect(page.getByRole("heading", { name: /^Where is / })).toBeVisible();
  await expect(page.getByRole("list", { name: "Everyone's cards" })).toBeHidden();
  await inspect(page, "game-puzzle");
  await button(page, "Show the proof").click();
  await expect(page.getByRole("list", { name: "The proof" })).toContainText("(turn ");
  await inspect(page, "game-puzzle-proof");
  await page.goBack();
  await expect(offer).toBeVisible();
});
