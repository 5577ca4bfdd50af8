// Reads YAML as plain values, and changes it so that all else in the file stays as it was typed.

import { diff3Merge } from "node-diff3";
import {
  CST,
  type Document,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { nameKey } from "./files";

export type Value = string | Value[] | Map<string, Value>;
export type Given = Value | number | Given[] | { [key: string]: Given };
export type Path = readonly (string | number)[];
type Parsed = { document: Document; lines: LineCounter; value: Value; broken: boolean };

const layout = { lineWidth: 0, flowCollectionPadding: false, doubleQuotedMinMultiLineLength: Infinity };
const mostRemembered = 80;
const remembered = new Map<string, Parsed>();

export const keyOf = (pair: Pair) => (isScalar(pair.key) ? `${pair.key.value ?? ""}` : "");

function plainValue(node: unknown): Value {
  if (isMap(node)) return new Map(node.items.map((pair) => [keyOf(pair), plainValue(pair.value)]));
  if (isSeq(node)) return node.items.map(plainValue);
  if (!isScalar(node)) return "";
  const text = `${node.value ?? ""}`;
  return node.type === Scalar.PLAIN && /^(~|null)$/i.test(text) ? "" : text;
}

/** Every value is text, as it is to the checker, so that 1:00 and 007 stay as they are. */
export function parse(text: string): Parsed {
  let parsed = remembered.get(text);
  if (!parsed) {
    const lines = new LineCounter();
    const document = parseDocument(text, { schema: "failsafe", lineCounter: lines, prettyErrors: false });
    parsed = { document, lines, value: plainValue(document.contents), broken: document.errors.length > 0 };
  }
  remembered.delete(text);
  remembered.set(text, parsed);
  const [oldest = ""] = remembered.keys();
  if (remembered.size > mostRemembered) remembered.delete(oldest);
  return parsed;
}

/** Whatever the checker's YAML reader might lose or take for syntax goes in quotation marks. */
export function writeInto(scalar: Scalar, text: string) {
  const isPlain = /^[\p{L}\p{N}<][\p{L}\p{M}\p{N} '’.,:;()<>=!+/-]*$/u.test(text) && !/^null$/i.test(text);
  scalar.value = text;
  scalar.type = text.includes("\n") ? Scalar.BLOCK_LITERAL : isPlain ? Scalar.PLAIN : Scalar.QUOTE_DOUBLE;
  return scalar;
}

const scalarOf = (text: string | number) => writeInto(new Scalar(""), `${text}`);

function nodeOf(given: Given): Node {
  if (typeof given !== "object") return scalarOf(given);
  if (Array.isArray(given)) {
    const items = given.map(nodeOf);
    const isShort = (item: Node) => isScalar(item) && `${item.value}`.length < 30;
    return Object.assign(new YAMLSeq(), { items, flow: items.every(isShort) });
  }
  const entries = given instanceof Map ? [...given] : Object.entries(given);
  const items = entries.map(([key, value]) => new Pair(scalarOf(key), nodeOf(value)));
  return Object.assign(new YAMLMap(), { items });
}

/** The key as it is written, in any capitals and spacing. */
export const findKey = (keys: string[], wanted: string) =>
  keys.includes(wanted) ? wanted : keys.find((key) => nameKey(key) === nameKey(wanted));

function placeIn(map: YAMLMap, key: string) {
  const keys = map.items.map(keyOf);
  const found = findKey(keys, key);
  return found === undefined ? -1 : keys.indexOf(found);
}

/** Puts what `change` gives in place of the node at the path, and makes any map on the way there. */
function update(node: unknown, [step, ...rest]: Path, change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(node);
  if (typeof step === "number") {
    const list = isSeq(node) ? node : new YAMLSeq();
    const item = update(list.items[step], rest, change);
    list.items.splice(step, 1, ...(item === undefined ? [] : [item]));
    return list.items.length > 0 ? list : undefined;
  }
  const map = isMap(node) ? node : new YAMLMap();
  const place = placeIn(map, step);
  const pair = map.items[place];
  const value = update(pair?.value, rest, change);
  if (map.items.length === 0) map.flow = false;
  if (value === undefined && !isMap(node)) return node;
  if (value === undefined) map.items = map.items.filter((other) => other !== pair);
  else if (pair) pair.value = value;
  else map.items.push(new Pair(scalarOf(step), value));
  return map;
}

const asJson = (value: Value) => JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));

/** The library rewrites a whole file in its own layout, so only the lines that the change touched are taken from it. */
export function editYaml(text: string, change: (document: Document) => void): string {
  const { document, broken } = parse(text);
  if (broken) return text;
  const edited = document.clone();
  change(edited);
  const before = document.toString(layout);
  const after = edited.toString(layout);
  if (before === after) return text;
  if (before === text) return after;
  const regions = diff3Merge(text.split("\n"), before.split("\n"), after.split("\n"));
  const merged = regions.flatMap(({ ok, conflict }) => ok ?? conflict?.b ?? []).join("\n");
  const isSound =
    !parse(merged).broken && asJson(parse(merged).value) === asJson(plainValue(edited.contents));
  return isSound ? merged : after;
}

const editAt = (text: string, path: Path, change: (old: unknown) => unknown) =>
  editYaml(text, (document) => void update(document.contents, path, change));

export const removeAt = (text: string, path: Path) => editAt(text, path, () => undefined);

const nodeAt = (document: Document, path: Path) =>
  path.reduce<unknown>((node, step) => {
    if (isMap(node)) return node.items[placeIn(node, `${step}`)]?.value;
    return isSeq(node) ? node.items[+step] : undefined;
  }, document.contents);

/** Most edits put one line in place of another, and then nothing but its own characters need be touched. */
function replaceLine(text: string, path: Path, given: Given) {
  const { document, broken } = parse(text);
  const [parent, old] = [nodeAt(document, path.slice(0, -1)), nodeAt(document, path)];
  if (broken || typeof given !== "string" || given.includes("\n")) return undefined;
  if (!isScalar(old) || !old.value || !old.range || old.type?.startsWith("BLOCK")) return undefined;
  const inFlow = isCollection(parent) && parent.flow;
  const token = CST.createScalarToken(given, { type: scalarOf(given).type, indent: 0, inFlow, end: [] });
  const edited = text.slice(0, old.range[0]) + CST.stringify(token) + text.slice(old.range[1]);
  const result = parse(edited);
  return !result.broken && plainValue(nodeAt(result.document, path)) === given ? edited : undefined;
}

export const setAt = (text: string, path: Path, given: Given) =>
  replaceLine(text, path, given) ??
  editAt(text, path, (old) => {
    if (!isScalar(old) && !isCollection(old)) return nodeOf(given);
    const { comment, commentBefore, spaceBefore } = old;
    return Object.assign(nodeOf(given), { comment, commentBefore, spaceBefore });
  });

/** A lone value is a list of one. */
export const appendAt = (text: string, path: Path, given: Given) =>
  editAt(text, path, (old) => {
    if (isSeq(old) && old.items.length > 0)
      return Object.assign(old, { items: [...old.items, nodeOf(given)] });
    const first = isSeq(old) ? "" : plainValue(old);
    return nodeOf(first === "" ? [given] : [first, given]);
  });

/** Exchanges an item of a list with the next. */
export const swapAt = (text: string, path: Path, place: number) =>
  editAt(text, path, (list) => {
    if (isSeq(list)) list.items.splice(place, 2, ...list.items.slice(place, place + 2).reverse());
    return list;
  });

export const renameKeyAt = (text: string, path: Path, name: string) =>
  editAt(text, path.slice(0, -1), (map) => {
    const key = isMap(map) ? map.items[placeIn(map, `${path.at(-1)}`)]?.key : undefined;
    if (isScalar(key)) writeInto(key, name);
    return map;
  });
