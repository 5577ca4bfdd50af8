import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { choose, tap, turn, turns, view } from "./support/assistant";
import { button, expect, inspect, test } from "./support/fixtures";
import { installTranslator } from "./support/translator";

const pasted = `SUSPECTS (6)
1. Heron
2. Otter
3. Stoat
4. Vole
5. Kingfisher
6. Mrs Moorhen

Weapons: Net, Oar, Rope, Boathook, Anchor and Lantern.

**Rooms**
• Ford
• Lock
• Mill
• Weir
• Café
• Boathouse
• Towpath
• Reed Bed
• Old Ferry Landing`;

async function importFile(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await tap(page, "Import notes");
  await (await chooser).setFiles({ name: "notes.yaml", mimeType: "application/yaml", buffer });
}

async function setUp(page: Page) {
  await page.getByLabel("Card names").fill(pasted);
  await expect(page.getByRole("heading", { name: "Rooms · 9" })).toBeVisible();
  await inspect(page, "assistant-cards");
  await tap(page, "Next");
  for (const [seat, name] of ["Ana", "Bo", "Cy", "Dee"].entries())
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await expect(page.getByLabel("Cards held by Ana")).toHaveValue("5");
  await page.getByRole("switch", { name: /^Spare cards/ }).check();
  await inspect(page, "assistant-players");
  await tap(page, "Next", "Heron", "Rope", "Weir", "Towpath");
  await inspect(page, "assistant-hand");
  await tap(page, "Next", "Anchor", "Café", "Start");
}

test("a game is entered with a mistake, repaired, reloaded, exported and imported", async ({
  device,
  server,
}) => {
  const page = await device();
  // Until the reload, it is played in translation.
  await page.evaluate(installTranslator);
  await page.getByRole("link", { name: /Playing from a box/ }).click();
  await setUp(page);

  await test.step("a turn takes four taps", async () => {
    await tap(page, "Otter", "Net", "Mill");
    await inspect(page, "assistant-reply");
    await tap(page, "Cy showed Mill");
    await tap(page, "Stoat", "Oar", "Lock", "Dee");
    await tap(page, "Vole", "Lantern", "Ford", "Nobody");
    await expect(button(page, "Use it")).toBeEnabled();
    await inspect(page, "assistant-entry");
  });

  await test.step("a mistake hides the odds until it is repaired", async () => {
    await tap(page, "Heron", "Rope", "Mill", "Nobody");
    await expect(page.getByRole("alert")).toContainText(/turn 4/i);
    await view(page, "Turns");
    await expect(turns(page)).toHaveCount(4);
    await expect(turn(page, 4)).toHaveAccessibleName(/It clashes/);
    await expect(turn(page, 2)).not.toHaveAccessibleName(/It clashes/);
    await view(page, "Odds");
    await expect(page.getByRole("table")).toHaveCount(0);
    await inspect(page, "assistant-clash");
    await tap(page, "You showed a card");
    await expect(button(page, "Mill, Cy: yes")).toBeVisible();
    await inspect(page, "assistant-odds");
    await tap(page, "Net, Bo: no");
    await expect(page.getByRole("dialog")).toContainText("Bo passed on Otter, Net and Mill (turn 1)");
    await inspect(page, "assistant-why");
    await tap(page, "Close");
  });

  await test.step("past turns are changed, inserted and deleted, and it can be undone", async () => {
    await view(page, "Turns");
    await turn(page, 2).click();
    await choose(page, "Oar");
    await inspect(page, "assistant-change");
    await tap(page, "Save");
    await expect(turn(page, 2)).toContainText("Dee showed Oar");
    await turn(page, 3).click();
    await tap(page, "Insert a turn before this");
    await page.getByRole("dialog").getByLabel("What happened").selectOption("fact");
    await choose(page, "Bo");
    await tap(page, "Kingfisher", "Save");
    await expect(turn(page, 3)).toContainText("Bo has Kingfisher");
    await turn(page, 1).click();
    await tap(page, "Delete");
    await expect(turns(page)).toHaveCount(4);
    await tap(page, "Undo deleting turn 1");
    await expect(turns(page)).toHaveCount(5);
  });

  await test.step("turns are kept while the server is away, and no old odds are shown", async () => {
    await server.kill();
    await view(page, "Enter");
    await page.getByLabel("What happened").selectOption("wrong_accusation");
    await choose(page, "Bo");
    await tap(page, "Vole", "Lantern", "Ford");
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await view(page, "Odds");
    await expect(page.getByRole("table")).toHaveCount(0);
    await server.start();
    await expect(button(page, "Kingfisher, Bo: yes")).toBeVisible();
  });

  await test.step("a hidden screen stays hidden through a reload", async () => {
    await tap(page, "Hide the screen");
    await page.reload();
    await expect(button(page, "Show my notes")).toBeVisible();
    expect(await page.locator("body").innerText()).not.toMatch(/Heron|Vole/);
    await tap(page, "Show my notes");
    await view(page, "Turns");
    await expect(turn(page, 6)).toContainText("Bo wrongly accused");
  });

  await test.step("an export opens on another device, and a bad file changes nothing", async () => {
    const story = await turns(page).allTextContents();
    const download = page.waitForEvent("download");
    await tap(page, "Game and files", "Export notes");
    const text = readFileSync(await (await download).path(), "utf8");
    await importFile(page, Buffer.from(text.replace("has: Kingfisher", "has: Kingfsher")));
    const line = text.split("\n").findIndex((line) => line.includes("has: Kingfisher")) + 1;
    await expect(page.getByRole("alert")).toContainText(`Line ${line}: There is no card called`);
    await inspect(page, "assistant-import");
    await tap(page, "Close");
    await expect(turns(page)).toHaveText(story);

    const other = await device("/assistant");
    await tap(other, "Game and files");
    await importFile(other, Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));
    await view(other, "Turns");
    await expect(turns(other)).toHaveText(story);
  });

  await test.step("the next game remembers the box, and may be watched by an onlooker", async () => {
    await tap(page, "Game and files", "New game");
    await page.getByRole("switch", { name: /^Spare cards/ }).uncheck();
    await choose(page, "Just watching");
    await tap(page, "Start");
    await view(page, "Odds");
    await expect(button(page, "Heron, Envelope: 17%")).toBeVisible();
  });
});

test("whatever is half entered survives a reload, and is entered once", async ({ device }) => {
  const page = await device("/assistant");
  await page.getByLabel("Card names").fill("Suspects: Heron, Ott");
  await page.reload();
  await expect(page.getByLabel("Card names")).toHaveValue("Suspects: Heron, Ott");
  await setUp(page);

  await tap(page, "Otter");
  await page.reload();
  await expect(button(page, "SUSPECTS: Otter")).toBeVisible();
  await tap(page, "Net", "Mill", "Cy showed Mill");
  await page.reload();
  await expect(button(page, "SUSPECTS: not chosen")).toBeVisible();
  await tap(page, "Stoat");
  await view(page, "Turns");
  await expect(turns(page)).toHaveText([/Otter · Net · Mill/]);

  await turn(page, 1).click();
  await tap(page, "Insert a turn before this");
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("button", { name: "Vole", exact: true }).click();
  await page.reload();
  await expect(sheet.getByRole("button", { name: "SUSPECTS: Vole" })).toBeVisible();
  await tap(page, "Close", "Game and files", "New game", "Change cards");
  await page.getByLabel("Card names").fill("Suspects: Pike");
  await page.reload();
  await expect(page.getByLabel("Card names")).toHaveValue("Suspects: Pike");
  await tap(page, "Back", "Next", "Heron", "Rope", "Weir", "Towpath", "Next", "Anchor", "Café", "Start");
  await expect(button(page, "SUSPECTS: not chosen")).toBeVisible();
});

test("full storage is reported until there is room, and the notes can be exported", async ({ device }) => {
  const page = await device("/assistant");
  await setUp(page);
  await expect(button(page, "Use it")).toBeEnabled();
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  const warning = page.getByRole("alert").filter({ hasText: "not being saved" });
  await tap(page, "Otter", "Net", "Mill", "Cy showed Mill");
  await expect(warning).toBeVisible();
  await inspect(page, "assistant-unsaved");
  const download = page.waitForEvent("download");
  await tap(page, "Export");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("guess: [Otter, Net, Mill]");

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await tap(page, "Stoat", "Oar", "Lock");
  await expect(warning).toBeVisible();
  await tap(page, "Dee");
  await expect(warning).toBeHidden();
  await page.reload();
  await view(page, "Turns");
  await expect(turns(page)).toHaveCount(2);
});

test("blocked storage is reported from the first word", async ({ device }) => {
  const page = await device("/assistant");
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.reload();
  await page.getByLabel("Card names").fill("Heron");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await inspect(page, "assistant-blocked");
});

test("a solve that is no longer wanted has its request closed", async ({ device }) => {
  const page = await device("/assistant");
  await setUp(page);
  await expect(button(page, "Use it")).toBeEnabled();
  const counts = { asked: 0, closed: 0 };
  await page.route("**/api/assistant/grid", () => counts.asked++);
  page.on("requestfailed", (request) => request.url().endsWith("/grid") && counts.closed++);
  await tap(page, "Otter", "Net", "Mill", "Cy showed Mill");
  await expect.poll(() => counts).toEqual({ asked: 1, closed: 0 });
  await tap(page, "Stoat", "Oar", "Lock", "Dee");
  await expect.poll(() => counts).toEqual({ asked: 2, closed: 1 });
  await tap(page, "Home");
  await expect.poll(() => counts).toEqual({ asked: 2, closed: 2 });
});

test("a long name is cut by characters", async ({ device }) => {
  const page = await device("/assistant");
  await page.getByLabel("Card names").fill(pasted);
  await tap(page, "Next");
  const name = page.getByLabel("Name of player 1");
  await name.fill(`${"a".repeat(59)}🦊🦊`);
  await expect(name).toHaveValue(`${"a".repeat(59)}🦊`);
});
