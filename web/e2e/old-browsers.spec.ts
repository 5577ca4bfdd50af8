import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadChecks } from "./support/compatibility";
import { expect, inspect, test } from "./support/fixtures";
import { program } from "./support/server";

test.skip(({ isMobile }) => !isMobile, "The size of the screen plays no part.");

/** What the client may use although one of the oldest browsers lacks it, and why. */
const allowed = {
  "src/kit/oldBrowsers supplies it":
    "findLast findLastIndex toReversed toSorted toSpliced with structuredClone",
  "the build gives it a fallback": "container-type translate rotate scale @layer",
  "it is called only where it exists": "checkVisibility startViewTransition rawJSON isRawJSON",
  "it is the name of a method of ours, or of dnd kit's": "take toArray",
  "only televisions lack it, and it only refines a layout that works without it": ":has @container",
  "it is a finishing touch":
    "cursor resize lh scrollbar-color text-size-adjust text-wrap -webkit-tap-highlight-color -webkit-touch-callout",
};

/** The same, for the libraries that only the studio loads. */
const allowedInStudio = {
  "CodeMirror calls it only where it exists": "getComposedRanges EditContext",
  "it is the name of a method of CodeMirror's": "addElement external getName move side sync",
  "the YAML library tries it, and falls back": "(?<!",
};

const namesIn = (reasons: Record<string, string>) =>
  Object.values(reasons).flatMap((names) => names.split(" "));

test("the built client uses nothing that the oldest browsers lack", () => {
  const { inCss, inJavaScript } = loadChecks();
  expect(inCss("a { color: oklch(0 0 0); top: 1svh; field-sizing: content } :popover-open {}")).toHaveLength(
    4,
  );
  expect(inJavaScript("Object.groupBy(a); structuredClone(b); new URLPattern(c); /(?<=d)/")).toHaveLength(4);
  expect(inJavaScript("[...groupBy(a)]")).toEqual([]);

  const folder = join(dirname(program), "client/assets");
  const found = readdirSync(folder).flatMap((file) => {
    const known = new Set([
      ...namesIn(allowed),
      ...(file.startsWith("StudioPage-") ? namesIn(allowedInStudio) : []),
    ]);
    const check = file.endsWith(".css") ? inCss : file.endsWith(".js") ? inJavaScript : undefined;
    const names = new Set(check?.(readFileSync(join(folder, file), "utf8")));
    return [...names]
      .filter((name) => !known.has(name.replace(/: .*/, "")))
      .map((name) => `${name} in ${file}`);
  });
  expect(found).toEqual([]);
});

test("an older browser is told so", async ({ device }) => {
  const page = await device("about:blank");
  await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await page.goto("/");
  await expect(page.getByRole("main")).toContainText(/too old.*Safari 16.*Chromium 94/);
  await inspect(page, "too-old");
});
