import { type Files, findFile, folderOf, isYaml, nameKey } from "./files";
import { type Change, Spot } from "./spot";
import { parse } from "./yaml";

/** One case, campaign, card set or board of a draft, with the other YAML files that it names. */
export class Work {
  readonly top: Spot;
  readonly folder: string;
  readonly parts: Spot[];

  constructor(
    readonly files: Files,
    readonly entry: string,
    readonly change: Change = () => {},
  ) {
    this.top = Spot.top(files, entry, change);
    this.folder = folderOf(entry);
    const named = this.top.at("files").texts.flatMap((path) => this.findFile(path) ?? []);
    this.parts = [this.top, ...named.map((file) => Spot.top(files, file, change))];
  }

  get game() {
    return nameKey(this.top.at("game").text);
  }

  get kind() {
    if (this.top.at("cases").value !== undefined || /(^|\/)campaign\.ya?ml$/i.test(this.entry))
      return "campaign";
    if (this.game !== "manor") return "case";
    return this.top.at("map").isSet || nameKey(this.top.at("kind").text) === "board" ? "board" : "card set";
  }

  get titleSpot() {
    return this.top.at("name").isSet ? this.top.at("name") : this.top.at("title");
  }

  get title() {
    return this.titleSpot.text || "Untitled";
  }

  /** A file whose YAML cannot be read, so that no form can safely change it. */
  get brokenFile() {
    return this.parts.find(({ file }) => parse(this.files[file] ?? "").broken)?.file;
  }

  findFile(written: string) {
    return findFile(this.files, this.folder, written);
  }

  /** The section in the last file that has it, where more of its entries would go. */
  section(key: string) {
    return this.parts.map((part) => part.at(key)).findLast(({ isSet }) => isSet) ?? this.top.at(key);
  }

  entries(key: string) {
    return this.parts.flatMap((part) => part.at(key).entries);
  }

  names(key: string) {
    return this.entries(key).map((entry) => entry.key);
  }

  items(key: string) {
    return this.parts.flatMap((part) => part.at(key).items);
  }
}

/** The outermost first, so a campaign comes before its cases. */
export function worksIn(files: Files, change?: Change): Work[] {
  const depth = (path: string) => path.split("/").length;
  return Object.keys(files)
    .filter((path) => isYaml(path) && /^\W*game\W*:/im.test(files[path] ?? ""))
    .sort((one, other) => depth(one) - depth(other) || other.localeCompare(one))
    .map((entry) => new Work(files, entry, change));
}
