// The things of a case that a writer can pick.

import { nameKey } from "../files/files";
import type { Work } from "../files/work";
import { asChoices, type Choice } from "../forms/inputs";

export const leadsOf = (work: Work) => work.entries("leads").toSorted((one, other) => +one.key - +other.key);

const grouped = (group: string, names: string[]) => asChoices(names).map((choice) => ({ ...choice, group }));

export const leadChoices = (work: Work): Choice[] =>
  leadsOf(work).map((lead) => ({
    value: lead.key,
    label: `${lead.key} ${lead.at("title").text}`,
    group: "Leads",
  }));

export const recordChoices = (work: Work) => grouped("Records", work.names("records"));
export const signatureChoices = (work: Work) => grouped("Signatures", work.names("signatures"));

export const paperChoices = (work: Work): Choice[] => [
  ...leadChoices(work),
  ...leadsOf(work)
    .filter((lead) => lead.at("back").isSet)
    .map(({ key }) => ({ value: `${key} back`, label: `The back of ${key}`, group: "Backs of leads" })),
  ...recordChoices(work),
  ...grouped("Matches", work.names("matches")),
  ...grouped("Confrontations", work.names("confrontations")),
  ...grouped(
    "Other papers",
    ["actions", "events", "plot cards"].flatMap((section) => work.names(section)),
  ),
];

export function amountChoices(work: Work, { hours }: { hours: boolean }): Choice[] {
  const tokens = ["authority", "stress", "wild", "research", "technology", "perception", "questioning"];
  const kinds = [...(hours ? ["hour"] : []), ...tokens, ...work.names("tokens")];
  return asChoices(kinds.flatMap((kind) => [`1 ${kind}`, `2 ${kind === "hour" ? "hours" : kind}`]));
}

export function placeChoices(work: Work): Choice[] {
  const places = ["Headquarters", "Station", "Laboratory", "Court", "Field"];
  return places.map((place) => ({
    value: nameKey(place),
    label: work.top.at("places").at(place).text || place,
  }));
}

/** Each line of speech that a witness has, on any paper. */
export function spokenLines(work: Work): Choice[] {
  const texts = ["leads", "records", "actions", "events", "confrontations", "plot cards", "matches"]
    .flatMap((section) => work.entries(section))
    .flatMap((paper) => [paper.at("text").text, paper.at("back").at("text").text])
    .map((text) => work.files[(/\.(md|txt)$/.test(text) && work.findFile(text)) || ""] ?? text);
  return work.entries("witnesses").flatMap((witness) => {
    const names = [witness.key, ...witness.at("speaks as").texts].map(nameKey);
    const lines = texts.flatMap((text) => [...text.matchAll(/^\*\*([^*\n]+?)(?::\*\*|\*\*:) *(.+)$/gm)]);
    const said = lines
      .filter(([, speaker = ""]) => names.includes(nameKey(speaker)))
      .map(([, , line = ""]) => line.split(/[{*[]/)[0]?.trim().slice(0, 120) ?? "");
    return grouped(witness.key, [...new Set(said.filter(Boolean))]);
  });
}

export const pageId = (section: string, name: string) => `${section}/${name}`;
