import dagre from "@dagrejs/dagre";
import type { CaseMap } from "../../../generated/outlines";
import type { Work } from "../../files/work";
import { leadsOf, pageId } from "../papers";

export const cardSize = { width: 168, height: 52 };

export type Card = { id: string; name: string; kind: string; title: string; page: string };

export const cardId = ({ name, kind }: { name: string; kind: string }) =>
  kind === "signature" ? `signature ${name}` : `paper ${name}`;

const sections = {
  records: "record",
  signatures: "signature",
  matches: "match",
  confrontations: "confrontation",
  actions: "action",
  events: "event",
  "plot cards": "plot card",
};

/** From the files, so that a card is there before the case can be read. */
export function cardsOf(work: Work): Card[] {
  const cards = [
    { name: "briefing", kind: "briefing", title: work.title, page: "opening" },
    ...leadsOf(work).flatMap((lead) => {
      const front = {
        name: lead.key,
        kind: "lead",
        title: lead.at("title").text,
        page: pageId("leads", lead.key),
      };
      const back = { ...front, name: `${lead.key} back`, kind: "back" };
      return lead.at("back").isSet ? [front, back] : [front];
    }),
    ...Object.entries(sections).flatMap(([section, kind]) =>
      work.names(section).map((name) => ({ name, kind, title: name, page: pageId(section, name) })),
    ),
  ];
  return cards.map((card) => ({ ...card, id: cardId(card) }));
}

export function linksOf(map: CaseMap | undefined, ids: string[]) {
  const all = map?.cards.map(cardId) ?? [];
  return (map?.links ?? [])
    .map(({ from, to, by }) => ({ source: all[from] ?? "", target: all[to] ?? "", by }))
    .filter(({ source, target }) => ids.includes(source) && ids.includes(target));
}

/** The top left corner of each card, with the story running from left to right. */
export function arrange(ids: string[], links: { source: string; target: string }[]) {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 14, ranksep: 64, edgesep: 4 });
  for (const id of ids) graph.setNode(id, { ...cardSize });
  for (const { source, target } of links) graph.setEdge(source, target, {});
  dagre.layout(graph);
  return new Map(
    ids.map((id) => {
      const { x = 0, y = 0 } = graph.node(id);
      return [id, { x: x - cardSize.width / 2, y: y - cardSize.height / 2 }];
    }),
  );
}
