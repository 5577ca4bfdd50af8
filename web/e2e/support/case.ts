import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { program } from "./server";

type Many = string | number | (string | number)[];
type Paper = {
  title?: string;
  text?: string;
  picture?: string;
  read?: Many;
  choose?: Many;
  skill?: string;
  back?: Paper;
};
export type Question = { ask: string; answer: Many; part?: number; "fill in"?: string };
type Named<Value> = Record<string, Value>;

type Sections = {
  title: string;
  briefing: Paper;
  leads: Named<Paper>;
  records: Named<Paper>;
  actions?: Named<Paper>;
  witnesses?: Named<{ "speaks as"?: Many; picture?: string }>;
  confrontations?: Named<Paper & { line: Many }>;
  signatures: Named<{ held?: unknown }>;
  matches: Named<Paper & { of: string[] }>;
  questions: Named<Question>;
  "additional questions": Named<Question>;
  epilogues: Paper[];
  debrief: string;
  walkthroughs: Named<(string | number)[][]>;
};

export const list = (many: Many = []) => [many].flat().map(String);

const linksIn = (text: string, kind: string) =>
  [...text.replace(/\s+/g, " ").matchAll(new RegExp(`\\[([^\\]]+)\\]\\(${kind} ?([^)]*)\\)`, "g"))].map(
    ([, words, name]) => name || words || "",
  );

/** Runs of plain words, long enough to be one paper's own, that neither markup nor JSON would alter. */
export const phrasesIn = (text = "") =>
  text
    .replace(/\]\([^)]*\)/g, "]")
    .split(/\n\n/)
    .flatMap((paragraph) => paragraph.replaceAll("\n", " ").match(/[a-z][a-z ,]{34,}[a-z]/gi) ?? []);

/**
 * A bundled case, read from its files so that no test holds a spoiler. It works out for itself what each
 * step of a walkthrough unlocks, so that the server is not the judge of its own secrecy.
 */
export class WrittenCase {
  readonly sections: Sections;
  readonly papers = new Map<string, Paper>();
  readonly unlocked = new Set<string>();
  readonly folder: string;
  private readonly sighted = new Set<string>();

  constructor(path: string) {
    this.folder = resolve(import.meta.dirname, "../../../content/casefile", path);
    const head = parse(this.file("case.yaml"));
    this.sections = Object.assign(head, ...head.files.map((name: string) => parse(this.file(name))));
    const { briefing, leads, records, actions, matches, confrontations, epilogues, debrief } = this.sections;
    for (const [name, paper] of Object.entries({
      briefing,
      ...leads,
      ...records,
      ...actions,
      ...matches,
      ...confrontations,
    })) {
      this.papers.set(name, paper);
      if (paper.back) this.papers.set(`${name} back`, paper.back);
    }
    this.papers.set("questions", { text: this.questions.map(({ ask }) => ask).join("\n\n") });
    this.papers.set("ending", { text: [debrief, ...epilogues.map(({ text }) => text)].join("\n\n") });
    this.unlock("briefing");
  }

  file = (name: string) => readFileSync(join(this.folder, name), "utf8");

  get questions() {
    const all = Object.values({ ...this.sections.questions, ...this.sections["additional questions"] });
    return all.sort((one, other) => (one.part ?? 1) - (other.part ?? 1));
  }

  /** What the check derives: each question's lines of evidence, and the papers that open each confrontation. */
  private derive(name: string) {
    return parse(execFileSync(program, ["check", this.folder, "--evidence"], { encoding: "utf8" }))[name];
  }

  /** As the paper is listed for picking, where a lead's front stands for its back. */
  private listing(name: string) {
    const front = name.replace(/ back$/, "");
    return this.papers.get(front)?.title ?? front;
  }

  /** Papers that have been read and that prove a main answer. */
  proofOf({ ask }: Question): string[] {
    const [name] = Object.entries(this.sections.questions).find(([, main]) => main.ask === ask) ?? [];
    const lines: Many[] = name ? this.derive(name) : [];
    const held = lines.map(list).find((line) => line.every((paper) => this.unlocked.has(paper))) ?? [];
    return [...new Set(held.map((paper) => this.listing(paper)))];
  }

  /** Who says what, and a paper that has been read and that contradicts it. */
  challenge(name: string) {
    const speeches = [...this.unlocked].flatMap((paper) => this.papers.get(paper)?.text?.split("\n\n") ?? []);
    for (const words of list(this.sections.confrontations?.[name]?.line)) {
      const speech = speeches.find(
        (text) => text.startsWith("**") && text.replace(/\s+/g, " ").includes(words),
      );
      const witness = this.witnesses.find(({ labels }) =>
        labels.some((label) => speech?.startsWith(`**${label}:**`)),
      );
      const paper = list(this.derive(name).with).find((held) => this.unlocked.has(held));
      if (witness && paper) return { witness: witness.name, words, paper: this.listing(paper) };
    }
    throw new Error(`${name} cannot be opened yet.`);
  }

  get witnesses() {
    return Object.entries(this.sections.witnesses ?? {}).map(([name, { picture, "speaks as": as }]) => ({
      name,
      picture,
      labels: [name, ...list(as)],
    }));
  }

  /** The first walkthrough, with the end of each day as a step. */
  get steps() {
    return (Object.values(this.sections.walkthroughs)[0] ?? []).flatMap((day) => [...list(day), "end"]);
  }

  take(step: string) {
    const [, verb, name = ""] = step.match(/^(dig |choose |do |confront )?(.*)/) ?? [];
    if (step !== "end" && step !== "report") this.unlock(verb === "dig " ? `${name} back` : name);
  }

  unlock(name: string) {
    const paper = this.papers.get(name);
    if (!paper) throw new Error(`The case has no paper called ${name}.`);
    if (this.unlocked.has(name)) return;
    this.unlocked.add(name);
    const text = paper.text ?? "";
    const linked = linksIn(text, "record").filter((record) => !list(paper.choose).includes(record));
    for (const next of [...list(paper.read), ...linked]) this.unlock(next);
    if (paper.back && !paper.back.skill) this.unlock(`${name} back`);
    for (const signature of linksIn(text, "signature")) this.sighted.add(signature);
    const filed = (signature: string) =>
      this.sighted.has(signature) || this.sections.signatures[signature]?.held;
    for (const [match, { of }] of Object.entries(this.sections.matches)) {
      if (of.every(filed) && of.some((signature) => this.sighted.has(signature))) this.unlock(match);
    }
  }

  /** The names of papers whose own words are in the text. */
  quotedIn(text: string, among: "locked" | "all"): string[] {
    const known = among === "all" ? [] : [...this.unlocked];
    const free = known.flatMap((name) => phrasesIn(this.papers.get(name)?.text)).join("\n");
    return [...this.papers]
      .filter(([, paper]) =>
        phrasesIn(paper.text).some((phrase) => !free.includes(phrase) && text.includes(phrase)),
      )
      .map(([name]) => name);
  }

  /** The contents of the pictures on these papers. */
  pictures(names: Iterable<string>): string[] {
    return [...names].flatMap((name) => {
      const { picture, text = "" } = this.papers.get(name) ?? {};
      const speakers = this.witnesses.filter(({ labels }) =>
        labels.some((label) => text.includes(`**${label}:**`)),
      );
      return [
        ...list(picture),
        ...speakers.flatMap((witness) => list(witness.picture)),
        ...(text.match(/(?<=\]\()pictures\/[^)]+/g) ?? []),
      ].map(this.file);
    });
  }
}
