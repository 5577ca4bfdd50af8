// A browser's "translate this page" swaps text nodes for its own, and may merge and reorder them. React still holds
// the originals, so it would write to nodes that are no longer shown, and throw when it removed one.
//
// So just before React changes an element that has been translated, the element gets its own children back. The
// translator sees new text, and translates it again.

/** The children that each translated element had before. */
const ownChildren = new WeakMap<Node, Node[]>();
const formerParent = new WeakMap<Node, Node>();
/** What the page last wrote in a text node, since a translator may write there too. */
const ownText = new WeakMap<Node, string | null>();
const removedByPage = new WeakSet<Node>();

const { appendChild, insertBefore, removeChild } = Node.prototype;

/** Chrome and Edge wrap translations in this element, which the client never uses. */
const isTranslation = (node: Node) => node.nodeName === "FONT";

const isByTranslator = ({ addedNodes, removedNodes }: MutationRecord) =>
  [...addedNodes].some(isTranslation) ||
  [...removedNodes].some((node) => node instanceof Text && !removedByPage.has(node));

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (target !== parent) continue;
    const added = new Set(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function remember(changes: MutationRecord[]) {
  for (const change of changes) {
    const { target, type, oldValue } = change;
    if (type === "characterData" && !ownText.has(target)) ownText.set(target, oldValue);
    if (ownChildren.has(target) || !isByTranslator(change)) continue;
    const children = childrenBefore(target, changes);
    ownChildren.set(target, children);
    for (const child of children) formerParent.set(child, target);
  }
}

function restore(parent: Node | null | undefined) {
  const children = parent && ownChildren.get(parent);
  if (!children) return;
  ownChildren.delete(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) parent.removeChild(child);
  for (const [at, child] of children.entries()) {
    // An element that is moved loses the focus, so one that is in its place stays there.
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
    if (ownText.has(child)) child.nodeValue = ownText.get(child) ?? "";
  }
}

function beforeSetting(property: keyof Node, prepare: (node: Node, value: string | null) => void) {
  const usual = Object.getOwnPropertyDescriptor(Node.prototype, property);
  Object.defineProperty(Node.prototype, property, {
    ...usual,
    set(this: Node, value: string | null) {
      prepare(this, value);
      usual?.set?.call(this, value);
    },
  });
}

/** Call this once, before the first render. It wraps the five ways in which React changes the document. */
export function allowTranslation() {
  new MutationObserver(remember).observe(document.body, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
  });

  Node.prototype.appendChild = function <Child extends Node>(this: Node, child: Child) {
    if (!isTranslation(child)) restore(this);
    appendChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(this: Node, child: Child, next: Node | null) {
    if (!isTranslation(child) && !(next && isTranslation(next))) restore(this);
    insertBefore.call(this, child, next);
    return child;
  };
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child) {
    if (!isTranslation(child)) restore(this);
    removedByPage.add(child);
    removeChild.call(this, child);
    return child;
  };
  beforeSetting("nodeValue", (node, value) => {
    restore(formerParent.get(node));
    ownText.set(node, value);
  });
  beforeSetting("textContent", (node) => {
    ownChildren.delete(node);
    for (const child of node.childNodes) removedByPage.add(child);
  });
}
