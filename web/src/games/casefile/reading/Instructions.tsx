import { Fingerprint, Lock, Mail } from "lucide-react";
import type { Event } from "../../../generated/casefile";
import { DigRow, LeadRow } from "../board/Offers";
import { useCasefile } from "../context";
import { type Document, keyOf } from "../dossier";
import { Row, Rows } from "../Row";
import { Token } from "../Token";
import { signed } from "../wording";
import styles from "./Card.module.css";

function Effect({ event }: { event: Event }) {
  const { go } = useCasefile();
  switch (event.type) {
    case "pool_changed":
      return event.by.map(({ token, count }) => (
        <li key={token}>
          <Token name={token} size={22} /> {signed(count)} {token}
        </li>
      ));
    case "plot_card_sent":
      return (
        <li>
          <Mail size={18} aria-hidden /> A plot card is set aside for a later case
        </li>
      );
    case "lead_closed":
      return (
        <li>
          <Lock size={18} aria-hidden /> Lead {event.lead} is closed
        </li>
      );
    case "matched":
      return (
        <li>
          <button type="button" onClick={() => go.toScreen({ at: "signatures", code: event.one })}>
            <Fingerprint size={18} aria-hidden /> A match for {event.one}
          </button>
        </li>
      );
    default:
      return null;
  }
}

function FurtherLead({ number }: { number: number }) {
  const { scene, view, dossier, go } = useCasefile();
  const open = view.leads.find(({ lead }) => lead === number);
  if (open) return <LeadRow lead={open} />;
  const read = dossier.documents.get(keyOf(scene.title, `${number}`));
  return (
    <Row
      badge={number}
      title={dossier.leads.get(number)?.title ?? ""}
      about={read ? "Read it again" : "Closed"}
      disabled={!read}
      onClick={() => read && go.toDocument(read)}
    />
  );
}

/** The foot of a card: what it did, and what it offers. */
export function Instructions({ document: { paper, effects, caseTitle } }: { document: Document }) {
  const { scene, view, dossier } = useCasefile();
  const done = effects.filter(({ type }) => type !== "lead_opened");
  const further = effects.flatMap((event) => (event.type === "lead_opened" ? [event.lead] : []));
  const diggable = paper.kind === "front" && caseTitle === scene.title && !dossier.report;
  const dig = diggable ? view.digs.find(({ lead }) => lead === paper.lead) : undefined;
  if (effects.length === 0 && !dig) return null;
  return (
    <footer className="stack">
      {done.length > 0 && (
        <ul className={styles.effects}>
          {done.map((event, at) => (
            <Effect key={at} event={event} />
          ))}
        </ul>
      )}
      {dig && (
        <Rows>
          <DigRow dig={dig} />
        </Rows>
      )}
      {further.length > 0 && (
        <Rows heading="Further leads">
          {further.map((number) => (
            <FurtherLead key={number} number={number} />
          ))}
        </Rows>
      )}
    </footer>
  );
}
