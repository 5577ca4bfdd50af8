// Finds what built CSS and JavaScript use that one of the oldest supported browsers lacks, by MDN's data.

import { createRequire } from "node:module";
import type { CompatData, CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { AtRule, type Node, parse } from "postcss";
import { oldest } from "../../plugins/oldBrowsers";

const browsers = {
  chrome: oldest.chrome,
  safari: oldest.safari,
  safari_ios: oldest.ios,
  firefox: oldest.firefox,
};

function isEverywhere({ support }: CompatStatement) {
  return Object.entries(browsers).every(([browser, version]) =>
    [support[browser as keyof typeof browsers] ?? []]
      .flat()
      // The build adds prefixes.
      .some(
        ({ version_added, flags }) => !flags && parseFloat(`${version_added}`.replace("≤", "")) <= version,
      ),
  );
}

const isMissing = (feature: Identifier | undefined) =>
  Boolean(feature?.__compat && !isEverywhere(feature.__compat));
const partsOf = (feature: Identifier) =>
  Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];
const namesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);

/** The names that only missing features have, at any depth down to `levels`. */
function missingNames(groups: Identifier[], levels: number): Set<string> {
  const found = { missing: new Set<string>(), present: new Set<string>() };
  const visit = (group: Identifier, level: number) => {
    for (const [name, feature] of partsOf(group)) {
      found[isMissing(feature) ? "missing" : "present"].add(name.replace(/_static$/, ""));
      if (level < levels && !isMissing(feature)) visit(feature, level + 1);
    }
  };
  for (const group of groups) visit(group, 1);
  return new Set([...found.missing].filter((name) => !found.present.has(name)));
}

const isGuarded = (node: Node | undefined): boolean =>
  node !== undefined && ((node instanceof AtRule && node.name === "supports") || isGuarded(node.parent));

const newUnits = /(?<![\w-])[\d.]+((?:[sld]v|cq)(?:[whib]|min|max)|r?lh|r?cap|r?ic|rex|rch)\b/g;

export function loadChecks() {
  const { css, api, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const cssFunctions = missingNames([css.types ?? {}], 2);
  const globals = missingNames([api, javascript.builtins ?? {}], 1);
  const members = missingNames([api, javascript.builtins ?? {}], 2);

  function inCss(text: string): string[] {
    const found: string[] = [];
    parse(text).walk((node) => {
      if (isGuarded(node)) return;
      if (node.type === "atrule" && isMissing(css["at-rules"]?.[node.name])) found.push(`@${node.name}`);
      if (node.type === "rule") {
        const names = namesIn(node.selector, /:([a-z][\w-]*)/g);
        found.push(...names.filter((name) => isMissing(css.selectors?.[name])).map((name) => `:${name}`));
        if (node.parent?.type === "rule") found.push("nesting");
      }
      if (node.type !== "decl") return;
      const property = css.properties?.[node.prop];
      const value = node.value.replace(/var\(--(\w+), ?1\1\)/g, "");
      if (isMissing(property)) found.push(node.prop);
      else if (isMissing(property?.[value])) found.push(`${node.prop}: ${value}`);
      found.push(...namesIn(value, /([\w-]+)\(/g).filter((name) => cssFunctions.has(name)));
      found.push(...namesIn(value, newUnits));
    });
    return found;
  }

  const inJavaScript = (text: string) => [
    ...namesIn(text, /(?<![\w$.`"'])([A-Z]\w+(?=\.\w|\()|[a-z]+[A-Z]\w+(?=\())/g).filter((name) =>
      globals.has(name),
    ),
    ...namesIn(text, /(?<!\.)\.(\w+)\(/g).filter((name) => members.has(name)),
    // Safari cannot read these patterns before 16.4, and the build leaves them to fail when they run.
    ...namesIn(text, /(\(\?<[=!])/g),
  ];
  return { inCss, inJavaScript };
}
