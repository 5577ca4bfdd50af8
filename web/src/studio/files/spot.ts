import { type Files, nameKey } from "./files";
import {
  appendAt,
  findKey,
  type Given,
  type Path,
  parse,
  removeAt,
  renameKeyAt,
  setAt,
  swapAt,
  type Value,
} from "./yaml";

export type Change = (change: (files: Files) => Files) => void;

export const spotId = (file: string, path: Path) => `${[file, ...path.map(nameKey)].join("\n")}\n`;

/** A place in one of a draft's YAML files, which may be empty. It reads the files as they were when it was made. */
export class Spot {
  private constructor(
    private readonly change: Change,
    readonly file: string,
    readonly path: Path,
    readonly value: Value | undefined,
  ) {}

  static top(files: Files, file: string, change: Change) {
    return new Spot(change, file, [], parse(files[file] ?? "").value);
  }

  /** The id of everything inside this spot starts with it. */
  get id() {
    return spotId(this.file, this.path);
  }
  get key() {
    return `${this.path.at(-1) ?? ""}`;
  }
  get text() {
    return typeof this.value === "string" ? this.value : "";
  }
  get isSet() {
    return this.value !== undefined && this.value !== "";
  }
  get isMap() {
    return this.value instanceof Map;
  }
  get isList() {
    return Array.isArray(this.value);
  }
  get isYes() {
    return /^(yes|true|y|on)$/i.test(this.text);
  }
  get texts() {
    return this.items.map(({ text }) => text);
  }

  /** A lone value is a list of one. */
  get items(): Spot[] {
    if (!Array.isArray(this.value)) return this.isSet ? [this] : [];
    return this.value.map((value, place) => this.inner(place, value));
  }

  get entries(): Spot[] {
    return this.value instanceof Map ? [...this.value].map(([key, value]) => this.inner(key, value)) : [];
  }

  at(key: string): Spot {
    if (!(this.value instanceof Map)) return this.inner(key, undefined);
    const written = findKey([...this.value.keys()], key) ?? key;
    return this.inner(written, this.value.get(written));
  }

  /** Empty text takes a key out, but leaves an item in its list. */
  set(given: Given) {
    if (given === "" && typeof this.path.at(-1) === "string") this.remove();
    else this.write((text) => setAt(text, this.path, given));
  }
  remove() {
    this.write((text) => removeAt(text, this.path));
  }
  append(given: Given) {
    this.write((text) => appendAt(text, this.path, given));
  }
  swap(place: number) {
    this.write((text) => swapAt(text, this.path, place));
  }
  renameKey(name: string) {
    this.write((text) => renameKeyAt(text, this.path, name));
  }

  private inner(step: string | number, value: Value | undefined) {
    return new Spot(this.change, this.file, [...this.path, step], value);
  }

  private write(edit: (text: string) => string) {
    this.change((files) => ({ ...files, [this.file]: edit(files[this.file] ?? "") }));
  }
}
