import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";

type Many = string | number | (string | number)[];
type Paper = { text?: string; picture?: string; read?: Many; choose?: Many; skill?: string; back?: Paper };
type Question = { ask: string; answer: string };
type Named<Value> = Record<string, Value>;

type Sections = {
  title: string;
  briefing: Paper;
  leads: Named<Paper>;
  records: Named<Paper>;
  actions?: Named<Paper>;
  signatures: Named<{ held?: unknown }>;
  matches: Named<Paper & { of: string[] }>;
  questions: Named<Question>;
  "additional questions": Named<Question>;
  epilogues: Paper[];
  debrief: string;
  walkthroughs: Named<(string | number)[][]>;
};

const list = (many: Many = []) => [many].flat().map(String);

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
    const { briefing, leads, records, actions, matches, epilogues, debrief } = this.sections;
    for (const [name, paper] of Object.entries({ briefing, ...leads, ...records, ...actions, ...matches })) {
      this.papers.set(name, paper);
      if (paper.back) this.papers.set(`${name} back`, paper.back);
    }
    this.papers.set("questions", { text: this.questions.map(({ ask }) => ask).join("\n\n") });
    this.papers.set("ending", { text: [debrief, ...epilogues.map(({ text }) => text)].join("\n\n") });
    this.unlock("briefing");
  }

  file = (name: string) => readFileSync(join(this.folder, name), "utf8");

  get questions() {
    return Object.values({ ...this.sections.questions, ...this.sections["additional questions"] });
  }

  /** The first walkthrough, with the end of each day as a step. */
  get steps() {
    return (Object.values(this.sections.walkthroughs)[0] ?? []).flatMap((day) => [...list(day), "end"]);
  }

  take(step: string) {
    const [, verb, name = ""] = step.match(/^(dig |choose |do )?(.*)/) ?? [];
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
      return [...list(picture), ...(text.match(/(?<=\]\()pictures\/[^)]+/g) ?? [])].map(this.file);
    });
  }
}
