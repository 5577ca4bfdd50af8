import { Split } from "lucide-react";
import type { Action, DigOffer, OpenLead } from "../../../generated/casefile";
import { capitalised, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Row, Rows } from "../Row";
import { Token } from "../Token";
import { hoursOf, placeName, tollOf } from "../wording";
import styles from "./Board.module.css";

/** A lead is `placed` when a heading above it gives its place. */
export function LeadRow({ lead, placed }: { lead: OpenLead; placed?: boolean }) {
  const { scene, view, may, propose } = useCasefile();
  const action: Action = { type: "follow", lead: lead.lead };
  const where = placed ? "" : `${placeName(scene, lead.place)} · `;
  const extra = tollOf(lead.cost);
  return (
    <Row
      badge={lead.lead}
      title={lead.title}
      about={`${where}${hoursOf(lead.usual_hours)}${extra && `, plus ${extra}`}`}
      disabled={!may(action)}
      onClick={() => propose(action)}
    >
      {lead.barred && view.phase === "investigating" && (
        <small className={styles.barred}>{curl(lead.barred)}</small>
      )}
    </Row>
  );
}

export function DigRow({ dig }: { dig: DigOffer }) {
  const { may, propose } = useCasefile();
  const action: Action = { type: dig.left_behind ? "second_look" : "dig", lead: dig.lead };
  return (
    <Row
      badge={<Token name={dig.skill} size={32} />}
      title={`${dig.left_behind ? "Second look at" : "Dig deeper into"} ${dig.lead}`}
      about={`${dig.offer} Takes ${capitalised(dig.skill)}.`}
      disabled={!may(action)}
      onClick={() => propose(action)}
    >
      {dig.barred && <small className={styles.barred}>{dig.barred}</small>}
    </Row>
  );
}

export function Choices() {
  const { scene, view, may, propose } = useCasefile();
  if (view.choice.length === 0) return null;
  return (
    <div className={styles.choice}>
      <Rows heading="Choose one. The rest close for good">
        {view.choice.map(({ paper, title, lead, place, usual_hours }) => (
          <Row
            key={paper}
            badge={lead ?? <Split aria-hidden />}
            title={title}
            about={usual_hours ? `${placeName(scene, place)} · ${hoursOf(usual_hours)}` : "A record"}
            disabled={!may({ type: "choose", paper })}
            onClick={() => propose({ type: "choose", paper })}
          />
        ))}
      </Rows>
    </div>
  );
}
