import { readFileSync, writeFileSync } from "node:fs";
import { join as path, resolve } from "node:path";
import { wiretap } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host } from "./support/rooms";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const example = resolve(import.meta.dirname, "../../docs/examples/whispers/the-last-tart.yaml");

test("a case that is not yet fair is played as a draft, and only the server's host is told why", async ({
  device,
  server,
}) => {
  writeFileSync(
    path(server.content, "tart.yaml"),
    readFileSync(example, "utf8").replace("answer: 2:00", "answer: 1:00"),
  );
  const page = await device();
  const tap = wiretap(page);
  await host(page, "Whispers", "Ann");
  await choose(page, "radio", /^The Last Tart \(draft\)/);
  await page.getByText("“The Last Tart” is a draft").click();
  await expect(page.getByText("It has not passed its checks.")).toBeVisible();
  expect(tap.text()).not.toContain("Dot came at");
  await inspect(page, "draft");
  await button(page, "Start the game").click();
  await expect(page.getByRole("article", { name: "Prologue" })).toContainText("The Last Tart");

  const writer = await device(`/library#host=${server.hostKey()}`);
  await writer.getByText("“The Last Tart” is a draft").click();
  await expect(writer.getByText(/is ruled out by Ines.s .Dot came at 1:00/)).toBeVisible();
  await inspect(writer, "draft-in-library");
});
