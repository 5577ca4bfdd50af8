import type { Locator } from "@playwright/test";

/** Words of an ordinary length that a narrow box has split over two lines. */
export function brokenWordsIn(region: Locator): Promise<string[]> {
  return region.evaluate((root) => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.textContent?.matchAll(/(?<!\S)\p{L}{2,14}(?!\p{L})/gu) ?? []) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (lines.size > 1) broken.push(word);
      }
    }
    return broken;
  });
}
