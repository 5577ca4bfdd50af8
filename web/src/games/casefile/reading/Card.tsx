import clsx from "clsx";
import { Bookmark, BookmarkCheck, Pin } from "lucide-react";
import { IconButton } from "../../../kit/Button";
import { artUrl } from "../../../kit/game";
import { counted, curl } from "../../../kit/words";
import { Showdown } from "../confronting/Challenge";
import { patienceOf } from "../confronting/testimony";
import { useCasefile } from "../context";
import { type Document, isRecord } from "../dossier";
import { Marked } from "../files/Marked";
import { freshId } from "../notes/jottings";
import { labelOf, placeName } from "../wording";
import styles from "./Card.module.css";
import { Instructions } from "./Instructions";
import { Prose } from "./Prose";

function CardButtons({ document: { key, paper } }: { document: Document }) {
  const { jottings, jot, editPin } = useCasefile();
  if (!jot) return null;
  const marks = [...jottings.bookmark].filter(([, { source }]) => source === key);
  const toggle = () => {
    if (marks.length === 0) jot("bookmark", freshId(), { source: key });
    for (const [id] of marks) jot("bookmark", id, null);
  };
  return (
    <div className={styles.keepsakes}>
      <IconButton
        icon={marks.length > 0 ? BookmarkCheck : Bookmark}
        label="Bookmark"
        aria-pressed={marks.length > 0}
        onClick={toggle}
      />
      <IconButton
        icon={Pin}
        label="Pin this card"
        onClick={() =>
          editPin({ text: paper.title, kind: paper.kind === "person" ? "person" : "evidence", source: key })
        }
      />
    </div>
  );
}

type Props = {
  document: Document;
  marked?: string[];
  /** The title that stands just above the card, which it need not repeat. */
  under?: string;
};

/** Any paper: a side of a lead, a record, a briefing. */
export function Card({ document, marked, under }: Props) {
  const { scene } = useCasefile();
  const { key, paper, caseTitle, confronted } = document;
  const label = [
    caseTitle !== scene.title && caseTitle,
    labelOf(paper),
    paper.place && placeName(scene, paper.place),
    paper.hours && counted(paper.hours, "hour"),
  ].filter(Boolean);
  const portrait = paper.kind === "person";
  return (
    <article
      className={clsx(styles.card, isRecord(paper) && styles.record, paper.kind === "back" && styles.back)}
      data-source={key}
      tabIndex={-1}
    >
      <header>
        <p className="eyebrow">{label.map((part) => `${part}`.replace(/(\d) /, "$1\u00a0")).join(" · ")}</p>
        {!confronted?.reply && <CardButtons document={document} />}
        <h2 className={paper.title === under ? "screen-reader-only" : undefined}>
          <Marked text={curl(paper.title)} terms={marked} />
        </h2>
      </header>
      {confronted && <Showdown confronted={confronted} />}
      {(paper.picture || paper.facts.length > 0) && (
        <div className={clsx(styles.particulars, portrait && styles.portrait)}>
          {paper.picture && <img src={artUrl(paper.picture)} alt={paper.title} />}
          {paper.facts.length > 0 && (
            <dl>
              {paper.facts.map(({ label, value }) => (
                <div key={label}>
                  <dt className="eyebrow">{label}</dt>
                  <dd>
                    <Marked text={curl(value)} terms={marked} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      )}
      <Prose
        text={paper.text}
        {...{ caseTitle, marked }}
        paper={caseTitle === scene.title ? paper.name : undefined}
      />
      {confronted?.reply && <p className="muted">{patienceOf(confronted.witness, confronted.tries_left)}</p>}
      <Instructions document={document} />
    </article>
  );
}
