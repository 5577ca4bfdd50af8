import type { Locator } from "@playwright/test";
import { expect } from "./fixtures";

/** Uses a control as someone with no pointer would. Gives how many keys it took to get there. */
export async function reachAndPress(control: Locator): Promise<number> {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const nextKey = () =>
    control.evaluate((wanted) => {
      const focused = document.activeElement ?? document.body;
      const group = wanted.matches("[type=radio]") && wanted.getAttribute("name");
      // Text that takes no focus is reached with the region that holds it.
      if (
        focused === wanted ||
        (wanted.tabIndex < 0 && focused !== document.body && focused.contains(wanted))
      )
        return "Space";
      if (group === focused.getAttribute("name")) return "ArrowRight";
      return wanted.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
    });
  for (let keys = 0; keys < 100; keys++) {
    const key = await nextKey();
    await keyboard.press(key);
    if (key === "Space") return keys;
  }
  throw new Error(`The keyboard cannot reach ${control}.`);
}
