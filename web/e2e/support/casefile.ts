import type { Page } from "@playwright/test";
import { curl } from "../../src/kit/words";
import { list, type Question } from "./case";
import { button, expect } from "./fixtures";

export const pane = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** A laptop has no tab for the panes that it always shows. */
export async function openTab(page: Page, name: string) {
  const tabs = page.getByRole("navigation", { name: "The desk" });
  await expect(tabs).toBeVisible();
  const tab = tabs.getByRole("button", { name });
  if (await tab.isVisible()) await tab.click();
}

/** Asks for one step of a walkthrough, up to its confirmation. */
export async function ask(page: Page, step: string) {
  const [, verb, name] = step.match(/^(dig |choose |do )?(.*)/) ?? [];
  const label =
    { end: "End day", report: "Daily report" }[step] ?? (verb === "dig " ? `Dig deeper into ${name}` : name);
  await openTab(page, "Board");
  const board = pane(page, "Board");
  if (verb === "do " && (await board.locator("details[open]").count()) === 0)
    await board.getByText("Special actions").click();
  await board.getByRole("button", { name: new RegExp(`^${curl(label ?? "")}\\b`) }).click();
}

export const paperButton = (page: Page, title: string) =>
  page
    .getByRole("dialog")
    .getByRole("button")
    .filter({ has: page.getByText(curl(title), { exact: true }) });

/** Asks for a confrontation from the board, up to its confirmation. */
export async function challenge(
  page: Page,
  { witness, words, paper }: Record<"witness" | "words" | "paper", string>,
) {
  await openTab(page, "Board");
  await pane(page, "Board")
    .getByRole("button", { name: new RegExp(`^${witness} .*left$`) })
    .click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: curl(words) })
    .first()
    .click();
  await paperButton(page, paper).first().click();
}

export const questionOn = (page: Page, ask: string) => page.getByRole("group", { name: curl(ask) });

export async function answer(page: Page, question: Question, cites: string[] = []) {
  const group = questionOn(page, question.ask);
  for (const [at, word] of list(question.answer).entries()) {
    if (question["fill in"]) await group.getByRole("combobox").nth(at).selectOption(word);
    else await group.getByRole("radio", { name: new RegExp(`^${curl(word)}$`, "i") }).click();
  }
  if (cites.length === 0) return;
  await group.getByRole("button", { name: /^Cite up to/ }).click();
  for (const title of cites) await paperButton(page, title).first().click();
  await confirm(page, /^Done/);
}

export async function confirm(page: Page, verb: string | RegExp = "Go ahead") {
  await button(page, verb).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Keeps all that the server sends a page from now on, but for the client's own files. */
export function wiretap(page: Page) {
  const heard: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(`${payload}`)));
  page.on("response", async (response) => {
    if (response.url().includes("/api/")) heard.push(await response.text().catch(() => ""));
  });
  return {
    text: () => heard.join("\n"),
    actions: () => heard.join("").split('"type":"acted"').length - 1,
  };
}
