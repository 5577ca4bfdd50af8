import type { Page } from "@playwright/test";
import { curl } from "../../src/kit/words";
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

export async function confirm(page: Page, verb = "Go ahead") {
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
