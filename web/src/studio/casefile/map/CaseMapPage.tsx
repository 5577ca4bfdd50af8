import "@xyflow/react/dist/base.css";
import {
  type Connection,
  Controls,
  type Edge,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
} from "@xyflow/react";
import clsx from "clsx";
import { Star } from "lucide-react";
import { useMemo, useState } from "react";
import type { CaseMap } from "../../../generated/outlines";
import { useDesk } from "../../editor/desk";
import type { Work } from "../../files/work";
import { Select } from "../../forms/inputs";
import { AddNamed } from "../../forms/naming";
import { addLead } from "../Lead";
import styles from "./CaseMap.module.css";
import { arrange, type Card, cardId, cardSize, cardsOf, linksOf } from "./layout";

type CardNode = Node<{ card: Card; isEvidence: boolean; isLost: boolean; isAside: boolean }, "card">;

function MapCard({ data: { card, isEvidence, isLost, isAside } }: NodeProps<CardNode>) {
  const { goTo } = useDesk();
  const heading = { lead: `Lead ${card.name}`, back: `Lead ${card.name}` }[card.kind] ?? card.kind;
  const isPaper = card.kind !== "signature";
  return (
    <>
      <Handle
        type="target"
        position={Position.Left}
        isConnectable={card.kind === "lead"}
        className={styles.socket}
      />
      <button
        type="button"
        className={clsx(
          styles.card,
          isEvidence && styles.evidence,
          isLost && styles.lost,
          isAside && styles.aside,
        )}
        data-kind={card.kind}
        onClick={() => goTo(card.page)}
      >
        <small>
          {heading}
          {isLost && " · out of reach"}
          {isEvidence && <Star size={12} role="img" aria-label="Evidence" />}
        </small>
        <span dir="auto">{card.title}</span>
      </button>
      <Handle
        type="source"
        position={Position.Right}
        isConnectable={isPaper}
        className={isPaper ? styles.plug : styles.socket}
      />
    </>
  );
}

const nodeTypes = { card: MapCard };

function spotOf(work: Work, { kind, name, page }: Card) {
  if (kind === "briefing") return work.section("briefing");
  const entry = work
    .entries(page.slice(0, page.indexOf("/")))
    .find(({ key }) => key === name.replace(/ back$/, ""));
  return kind === "back" ? entry?.at("back") : entry;
}

export function CaseMapPage() {
  const { work, check } = useDesk();
  const [chosen, setChosen] = useState("");
  const map = useMemo((): CaseMap | undefined => check.outline && JSON.parse(check.outline), [check.outline]);
  const cards = cardsOf(work);
  const ids = cards.map(({ id }) => id).join("\n");
  const links = useMemo(() => linksOf(map, ids.split("\n")), [map, ids]);
  const places = useMemo(() => arrange(ids.split("\n"), links), [ids, links]);

  const routes = map?.routes ?? [];
  const route = chosen ? routes[+chosen] : undefined;
  const idsAt = (numbers: number[]) =>
    new Set(map?.cards.filter((_, at) => numbers.includes(at)).map(cardId));
  const evidence = idsAt((route ? [route] : routes).flatMap((each) => each.evidence));
  const onTheWay = idsAt(route ? [0, ...route.way, ...route.evidence] : []);
  const lost = new Set(map?.cards.filter(({ reachable }) => !reachable).map(cardId));
  const isAside = (id: string) => route !== undefined && !onTheWay.has(id);

  const nodes = cards.map(
    (card): CardNode => ({
      id: card.id,
      type: "card",
      position: places.get(card.id) ?? { x: 0, y: 0 },
      ...cardSize,
      data: { card, isEvidence: evidence.has(card.id), isLost: lost.has(card.id), isAside: isAside(card.id) },
    }),
  );
  const edges = links.map(
    ({ source, target, by }): Edge => ({
      id: `${source}\n${target}`,
      source,
      target,
      label: by || undefined,
      markerEnd: { type: MarkerType.ArrowClosed, color: "#63533d" },
      className: clsx(route && (isAside(source) || isAside(target) ? styles.aside : styles.onRoute)),
      domAttributes: { "aria-hidden": true },
    }),
  );
  const connect = ({ source, target }: Connection) => {
    const [from, to] = [source, target].map((id) => cards.find((card) => card.id === id));
    const opens = from && spotOf(work, from)?.at("opens");
    if (opens && to && from !== to && !opens.texts.includes(to.name)) opens.append(to.name);
  };

  return (
    <>
      <div className={styles.tools}>
        <AddNamed naming={{ label: "Title", taken: [] }} onAdd={(title) => addLead(work, title)}>
          New lead
        </AddNamed>
        <Select
          label="Evidence to show"
          none="All the evidence"
          value={route ? chosen : ""}
          choices={routes.map(({ question }, at) => ({
            value: `${at}`,
            label: `${question} Route ${at - routes.findIndex((each) => each.question === question) + 1}`,
          }))}
          onChange={setChosen}
        />
      </div>
      <p className="muted">
        {check.stage === "unreadable"
          ? "The arrows will catch up once the problems in the margin are mended."
          : "Click a card to edit it. Drag from its dot to a lead to open that lead. Stars mark the evidence."}
      </p>
      <div className={styles.map}>
        <ReactFlow
          key={`${map !== undefined} ${cards.length}`}
          {...{ nodes, edges, nodeTypes }}
          onConnect={connect}
          connectionRadius={90}
          fitView
          fitViewOptions={{ minZoom: 0.65, maxZoom: 1 }}
          minZoom={0.1}
          nodesDraggable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          deleteKeyCode={null}
          forceColorMode="light"
        >
          <Controls showInteractive={false} />
        </ReactFlow>
      </div>
    </>
  );
}
