import type {
  Block,
  Confronted,
  Event,
  FinalReportOpened,
  Judged,
  LeadOpened,
  Matched,
  Paper,
  PaperKind,
  PastCase,
  Signature,
} from "../../generated/casefile";

export type Document = {
  /** The same in every case of a campaign, so that bookmarks and pins last. */
  key: string;
  caseTitle: string;
  paper: Paper;
  /** What the paper's instructions did. */
  effects: Event[];
  /** The confrontation that it came of. The reply to a miss is on the table only, and is never filed. */
  confronted?: Confronted;
};

export type FiledSignature = Signature & { caseTitle: string };

/** All that the team knows, gathered from its events. */
export type Dossier = {
  past: PastCase[];
  /** By key, in the order they were read. */
  documents: Map<string, Document>;
  /** The papers on the table now: the latest that was read, with those that it led straight to. */
  spread: Document[];
  /** The key of the paper in the spread where the latest action's reading starts. */
  newest?: string;
  leads: Map<number, LeadOpened>;
  signatures: FiledSignature[];
  matches: Matched[];
  /** With the questions of every part that has been shown. */
  report?: FinalReportOpened;
  judged?: Judged;
};

export const keyOf = (caseTitle: string, name: string) => `${caseTitle}/${name}`;

/** It starts the names of a case's epilogue and debrief. No writer's name can, as those are trimmed. */
export const endingMark = " ";

export const recordKinds = ["person", "questioning", "report", "picture"] as const satisfies PaperKind[];

export const isRecord = ({ kind }: Paper) => recordKinds.some((record) => record === kind);

const continuations = new Set(["dig", "choose", "file_signature"]);
const effects = new Set(["pool_changed", "plot_card_sent", "lead_opened", "lead_closed", "matched"]);

function replyTo(caseTitle: string, name: string, confronted: Confronted, text: Block[]): Document {
  const paper: Paper = { name, kind: "confrontation", title: confronted.witness, facts: [], text };
  return { key: keyOf(caseTitle, name), caseTitle, paper, effects: [], confronted };
}

/** `unread` holds the papers that a team asked to see after the case. */
export function dossierOf(title: string, events: Event[], unread: Paper[] = []): Dossier {
  const dossier: Dossier = {
    past: [],
    documents: new Map(),
    spread: [],
    leads: new Map(),
    signatures: [],
    matches: [],
  };
  const file = (caseTitle: string, paper: Paper) => {
    const document: Document = { key: keyOf(caseTitle, paper.name), caseTitle, paper, effects: [] };
    dossier.documents.set(document.key, document);
    return document;
  };
  const fileEnding = (
    caseTitle: string,
    { epilogue, debrief = [] }: { epilogue: Block[]; debrief?: Block[] },
  ) => {
    for (const [title, text] of [
      ["Epilogue", epilogue],
      ["Debrief", debrief],
    ] as const) {
      if (text.length > 0)
        file(caseTitle, { name: `${endingMark}${title}`, kind: "event", title, facts: [], text });
    }
  };
  let reading: Document | undefined;
  let confronted: Confronted | undefined;
  let arrival: "starts a spread" | "joins the spread" | undefined = "starts a spread";

  const lay = (document: Document) => {
    if (arrival === "starts a spread") dossier.spread = [];
    if (arrival) dossier.newest = document.key;
    arrival = undefined;
    dossier.spread.push(document);
  };

  for (const [at, event] of events.entries()) {
    if (effects.has(event.type)) reading?.effects.push(event);
    switch (event.type) {
      case "remembered":
        dossier.past.push(event.past);
        for (const paper of event.past.papers) file(event.past.title, paper);
        fileEnding(event.past.title, event.past);
        for (const signature of event.past.signatures)
          dossier.signatures.push({ ...signature, caseTitle: event.past.title });
        break;
      case "acted":
        reading = undefined;
        arrival = continuations.has(event.action.type) ? "joins the spread" : "starts a spread";
        break;
      case "read":
        reading = file(title, event.paper);
        if (event.paper.kind === "confrontation") reading.confronted = confronted;
        if (event.at_once) lay(reading);
        break;
      case "confronted":
        confronted = event;
        if (event.reply) lay(replyTo(title, `${endingMark}${at}`, event, event.reply));
        break;
      case "more_questions":
        if (!dossier.report) break;
        dossier.report = {
          ...dossier.report,
          ...event,
          questions: [...dossier.report.questions, ...event.questions],
        };
        break;
      case "lead_opened":
        dossier.leads.set(event.lead, event);
        break;
      case "filed":
        dossier.signatures.push({ ...event.signature, caseTitle: title });
        break;
      case "matched":
        dossier.matches.push(event);
        break;
      case "final_report_opened":
        dossier.report = event;
        break;
      case "judged":
        dossier.judged = event;
        fileEnding(title, event);
        break;
    }
  }
  for (const paper of unread) file(title, paper);
  return dossier;
}
