import type { ComponentType } from "react";
import type { Section } from "../editor/desk";
import { freeName } from "../files/files";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import type { Given } from "../files/yaml";
import { Endings } from "./Endings";
import { MatchForm, RecordForm, SignatureForm } from "./evidence";
import { addLead, Lead } from "./Lead";
import { CaseMapPage } from "./map/CaseMapPage";
import { Named, Paper } from "./Paper";
import { leadsOf, pageId, paperChoices } from "./papers";
import { Question } from "./Question";
import { Story } from "./Story";
import { ActionForm, EventForm, Logic, Opening, SpecialRules } from "./settings";
import { ConfrontationForm, WitnessForm } from "./testimony";

type Kind = {
  key: string;
  title: string;
  one: string;
  Form: ComponentType<{ at: Spot }>;
  fresh: (name: string) => Given;
};

const text = "TODO\n";

const kinds: Kind[] = [
  {
    key: "records",
    title: "Records",
    one: "a record",
    Form: RecordForm,
    fresh: () => ({ kind: "person", text }),
  },
  {
    key: "signatures",
    title: "Signatures",
    one: "a signature",
    Form: SignatureForm,
    fresh: (label) => ({ kind: "fingerprint", label }),
  },
  { key: "matches", title: "Matches", one: "a match", Form: MatchForm, fresh: () => ({ text }) },
  {
    key: "witnesses",
    title: "Witnesses",
    one: "a witness",
    Form: WitnessForm,
    fresh: () => ({ replies: ["They have nothing to add."] }),
  },
  {
    key: "confrontations",
    title: "Confrontations",
    one: "a confrontation",
    Form: ConfrontationForm,
    fresh: () => ({ text }),
  },
  {
    key: "actions",
    title: "Actions",
    one: "an action",
    Form: ActionForm,
    fresh: (offer) => ({ offer, text }),
  },
  {
    key: "events",
    title: "Events",
    one: "an event",
    Form: EventForm,
    fresh: () => ({ when: { "from hour": 12 }, text }),
  },
  { key: "plot cards", title: "Plot cards", one: "a plot card", Form: Paper, fresh: () => ({ text }) },
];

function sectionOf(work: Work, { key, title, one, Form, fresh }: Kind): Section {
  const isPaper = key !== "signatures" && key !== "witnesses";
  const taken = isPaper ? paperChoices(work).map(({ value }) => value) : work.names(key);
  return {
    title,
    pages: work.entries(key).map((at) => ({
      id: pageId(key, at.key),
      title: at.key,
      covers: [at],
      body: (
        <Named at={at} section={key}>
          <Form at={at} />
        </Named>
      ),
    })),
    adding: {
      label: `Add ${one}`,
      naming: { label: "Name", taken },
      add(name) {
        work.section(key).at(name).set(fresh(name));
        return pageId(key, name);
      },
    },
  };
}

function questionsOf(work: Work, key: string, title: string, label: string): Section {
  const names = [...work.names("questions"), ...work.names("additional questions")];
  return {
    title,
    pages: work.entries(key).map((at) => ({
      id: pageId(key, at.key),
      title: at.at("ask").text || at.key,
      covers: [at],
      body: <Question at={at} />,
    })),
    adding: {
      label,
      naming: { label: "Question", taken: [] },
      add(ask) {
        // The checker calls a question by its name.
        const name = freeName(ask.slice(0, 50).trim(), (each) => names.includes(each));
        work.section(key).at(name).set({ ask });
        return pageId(key, name);
      },
    },
  };
}

export function casefileSections(work: Work): Section[] {
  const covering = (...keys: string[]) => work.parts.flatMap((part) => keys.map((key) => part.at(key)));
  return [
    {
      pages: [
        { id: "opening", title: "The opening", covers: work.parts, body: <Opening /> },
        { id: "map", title: "Map", covers: [], body: <CaseMapPage />, wide: true },
        {
          id: "endings",
          title: "Endings",
          covers: covering("epilogues", "debrief", "recap"),
          body: <Endings />,
        },
        {
          id: "story",
          title: "Cast and timeline",
          covers: covering("cast", "timeline", "date"),
          body: <Story />,
        },
        { id: "logic", title: "Logic", covers: covering("sets", "unknowns", "rules"), body: <Logic /> },
        {
          id: "rules",
          title: "Special rules",
          covers: covering("special rules", "tokens", "lookups"),
          body: <SpecialRules />,
        },
      ],
    },
    {
      title: "Leads",
      pages: leadsOf(work).map((at) => ({
        id: pageId("leads", at.key),
        title: `${at.key} · ${at.at("title").text}`,
        covers: [at],
        body: <Lead at={at} />,
      })),
      adding: {
        label: "Add a lead",
        naming: { label: "Title", taken: [] },
        add: (title) => pageId("leads", addLead(work, title)),
      },
    },
    questionsOf(work, "questions", "Main questions", "Add a main question"),
    questionsOf(work, "additional questions", "Additional questions", "Add an additional question"),
    ...kinds.map((kind) => sectionOf(work, kind)),
  ];
}
