import { AtRule, type Container, type Declaration, list, type Plugin } from "postcss";

/** The oldest browsers that Inquest supports. docs/players/browsers.md and public/start.js name them too. */
export const oldest = { chrome: 94, safari: 16, ios: 16, firefox: 128 };

export const targets = Object.entries(oldest).map(([browser, version]) => `${browser}${version}`);

const supports = (params: string) => new AtRule({ name: "supports", params });

/** `94dvh` becomes `calc(94 * var(--dvh, 1dvh))`. Where the unit is unknown, src/kit/oldBrowsers sets the variable. */
function measureUnits(declaration: Declaration) {
  declaration.value = declaration.value
    .replace(/([\d.]+)cqmin\b/g, "min($1cqw, $1cqh)")
    .replace(/(?<![\w.-])(-?[\d.]+)(dvh|cqw|cqh)\b/g, "calc($1 * var(--$2, 1$2))");
  if (declaration.prop === "container-type") declaration.cloneAfter({ prop: "--container-type" });
}

/** Without color-mix, the colour that there is more of is used alone. Ours are tints, so that is the second. */
function unmixColours(declaration: Declaration) {
  const [, mixed] = declaration.value.match(/^color-mix\((.*)\)$/s) ?? [];
  if (!mixed) return;
  declaration.after(supports("(color: color-mix(in srgb, red, red))").append(declaration.clone()));
  declaration.value = list.comma(mixed).at(-1) ?? "";
}

const transforms = ["translate", "rotate", "scale"];

/** A rule's translate, rotate and scale as the value of one transform, if it has any. */
function transformOf({ nodes = [] }: Container): string | undefined {
  const own = nodes.filter((node) => node.type === "decl");
  const parts = transforms.flatMap((name) => own.filter(({ prop }) => prop === name));
  if (parts.length === 0) return undefined;
  const functions = parts.map(({ prop, value }) => {
    if (value === "none") return "";
    const [axis = "", angle] = list.space(value);
    if (prop === "rotate" && angle) return `rotate${axis.toUpperCase()}(${angle})`;
    return `${prop}(${list.space(value).join(", ")})`;
  });
  return functions.join(" ").trim() || "none";
}

function joinTransforms(sheet: Container) {
  const lacking = () => supports("not (translate: 0)");
  const copies: [AtRule, AtRule][] = [];
  sheet.walkRules((rule) => {
    const value = transformOf(rule);
    const inKeyframes = rule.parent instanceof AtRule && rule.parent.name === "keyframes";
    if (value && !inKeyframes) rule.append(lacking().append({ prop: "transform", value }));
  });
  sheet.walkAtRules("keyframes", (frames) => {
    const copy = frames.clone();
    copy.walkRules((frame) => {
      const value = transformOf(frame);
      if (value) frame.append({ prop: "transform", value });
    });
    if (`${copy}` !== `${frames}`) copies.push([frames, copy]);
  });
  for (const [frames, copy] of copies) frames.after(lacking().append(copy));
}

/** React Flow's styles are in a layer, which a browser without layers would skip. */
function flattenLayers(sheet: Container) {
  sheet.walkAtRules("layer", (layer) => {
    layer.cloneBefore({ name: "supports", params: "not (color: revert-layer)" });
  });
}

/** Gives fallbacks to the CSS that Vite's own lowering leaves too new. */
export const cssFallbacks: Plugin = {
  postcssPlugin: "fallbacks",
  OnceExit(sheet) {
    const declarations: Declaration[] = [];
    sheet.walkDecls((declaration) => void declarations.push(declaration));
    declarations.forEach(measureUnits);
    declarations.forEach(unmixColours);
    joinTransforms(sheet);
    flattenLayers(sheet);
    // Vite resolves addresses against each declaration's source.
    sheet.walkDecls((declaration) => {
      declaration.source ??= sheet.source;
    });
  },
};
