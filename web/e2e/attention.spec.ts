import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host, join } from "./support/rooms";

test.skip(({ isMobile }) => !isMobile, "These are a phone's troubles.");

declare const noted: string[];

/** Makes a page an iPhone's that is hidden, and notes what it asks of the device. */
function noteRequests() {
  const noted: string[] = [];
  const wakeLock = {
    request: async () => noted.push("awake") && { release: () => noted.push("may sleep") },
  };
  Object.assign(window, { noted });
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.assign(navigator, { wakeLock, vibrate: () => noted.push("vibrate") });
  speechSynthesis.speak = () => noted.push(`speech in a ${window.event?.type}`);
  OscillatorNode.prototype.start = () => noted.push("sound");
  OscillatorNode.prototype.stop = () => undefined;
}

test("a phone stays awake, calls its player to their turn, and keeps chat off the game", async ({
  device,
}) => {
  const ann = await device();
  const room = await host(ann, "Manor", "Ann");
  const bo = await device("about:blank", { viewport: { width: 360, height: 550 } });
  await bo.addInitScript(noteRequests);
  await bo.goto(room);
  await join(bo, "Bo");
  const notes = () => bo.evaluate(() => noted.splice(0));
  expect(await notes()).toContain("speech in a click");

  await choose(ann, "switch", /Quick game/);
  await button(ann, "Start the game").click();
  for (const page of [ann, bo]) await button(page, "Continue").click();
  expect(await notes()).toContain("awake");

  await button(ann, /^Chat/).click();
  await ann.getByLabel("Message").fill("Has anyone seen the candlestick? ".repeat(12));
  await button(ann, "Send").click();
  await button(ann, "Close").click();
  const toast = bo.getByText(/^Ann: Has anyone/);
  const [words, bar, chat] = await Promise.all(
    [toast, bo.getByRole("banner"), button(bo, "Mute sounds")].map((part) => part.boundingBox()),
  );
  if (!words || !bar || !chat) throw new Error("The toast or the bar is missing.");
  expect(words.y + words.height).toBeLessThanOrEqual(bar.height);
  expect(words.x + words.width).toBeLessThanOrEqual(chat.x);
  await inspect(bo, "chat-toast");
  await button(bo, "Dismiss").click();
  expect(await toast.count()).toBe(0);

  await expect(bo).toHaveTitle("Inquest");
  await bo.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await notes();
  await button(ann, "Guess").click();
  for (const group of await ann.getByRole("dialog").getByRole("group").all())
    await group.getByRole("radio").first().click();
  await button(ann, "Ask the table").click();
  await expect(bo).toHaveTitle("Your turn · Inquest");
  expect(await notes()).toEqual(expect.arrayContaining(["sound", "vibrate"]));

  await bo.getByRole("link", { name: "Inquest home" }).dispatchEvent("click");
  await expect.poll(notes).toContain("may sleep");
});
