/** The selectors of the rules that make a container, with their types. */
function containerRules(rules: CSSRuleList): { selector: string; type: string }[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSMediaRule)
      return matchMedia(rule.media.mediaText).matches ? containerRules(rule.cssRules) : [];
    const type = rule instanceof CSSStyleRule && rule.style.getPropertyValue("--container-type").trim();
    return type ? [{ selector: rule.selectorText, type }] : [];
  });
}

/** Sets --cqw and --cqh inside every container, in place of the units of those names. */
export function measureContainers() {
  const boxes = new WeakMap<Element, DOMRectReadOnly>();
  let types = new Map<HTMLElement, string>();

  // They go on the children, because a container's own lengths are measured by the container around it.
  const tellChildren = (container: HTMLElement) => {
    const size = boxes.get(container);
    for (const child of container.children) {
      if (!size || !(child instanceof HTMLElement || child instanceof SVGElement)) continue;
      child.style.setProperty("--cqw", `${size.width / 100}px`);
      if (types.get(container) === "size") child.style.setProperty("--cqh", `${size.height / 100}px`);
    }
  };
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      boxes.set(target, contentRect);
      if (target instanceof HTMLElement) tellChildren(target);
    }
  });
  const findContainers = () => {
    const known = types;
    types = new Map();
    for (const { selector, type } of [...document.styleSheets].flatMap((sheet) =>
      containerRules(sheet.cssRules),
    ))
      for (const container of document.querySelectorAll<HTMLElement>(selector)) types.set(container, type);
    for (const container of known.keys()) if (!types.has(container)) sizes.unobserve(container);
    for (const [container, type] of types) {
      if (type === "size") container.style.contain = "size layout";
      if (known.has(container)) tellChildren(container);
      else sizes.observe(container);
    }
  };

  document.documentElement.style.setProperty("--cqw", "1vw");
  document.documentElement.style.setProperty("--cqh", "1vh");
  new MutationObserver(findContainers).observe(document.body, { subtree: true, childList: true });
  window.addEventListener("resize", findContainers);
}
