import { FilePen, FolderCheck, Lightbulb, Moon, Sparkles, Users } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../kit/Button";
import { Tip } from "../../../kit/Tip";
import { useDesk } from "../context";
import { DocumentRow } from "../files/DocumentRow";
import { Row, Rows } from "../Row";
import { Scroller } from "../Scroller";
import { Token } from "../Token";
import { costOf, placeName } from "../wording";
import styles from "./Board.module.css";
import { HintSheet } from "./HintSheet";
import { Choices, DigRow, LeadRow } from "./Offers";
import { TeamSheet } from "./TeamSheet";
import { Town } from "./Town";

function Pool() {
  const { view } = useDesk();
  const shown = view.pool.filter(({ token }) => token !== "Authority" && token !== "Stress");
  return (
    <ul className={styles.pool} aria-label="Tokens">
      {shown.map(({ token, count }) => (
        <li key={token} data-empty={count === 0}>
          <Token name={token} size={26} /> <b>{count}</b> <small className="muted">{token}</small>
        </li>
      ))}
    </ul>
  );
}

/** By place, with those that need no journey first. */
function OpenLeads() {
  const { scene, view } = useDesk();
  if (view.leads.length === 0) return <p className="muted">No leads are open.</p>;
  return [...new Set([view.place, undefined, ...scene.places.map(({ id }) => id)])].map((place) => {
    const leads = view.leads.filter((lead) => lead.place === place);
    return (
      leads.length > 0 && (
        <Rows
          key={place ?? "anywhere"}
          heading={`Leads · ${placeName(scene, place)}${place === view.place ? " (here)" : ""}`}
        >
          {leads.map((lead) => (
            <LeadRow key={lead.lead} lead={lead} placed />
          ))}
        </Rows>
      )
    );
  });
}

function ThisCase() {
  const { scene, view, dossier, may, propose } = useDesk();
  const orders = [...dossier.documents.values()].filter(
    ({ caseTitle, paper }) =>
      caseTitle === scene.title && (paper.kind === "briefing" || paper.kind === "rules"),
  );
  return (
    <Rows heading="In this case">
      {view.actions.map(({ action, offer, cost, barred }) => (
        <Row
          key={action}
          badge={<Sparkles aria-hidden />}
          title={action}
          about={`${offer} ${costOf(cost) && `Takes ${costOf(cost)}.`}`}
          disabled={!may({ type: "perform", action })}
          onClick={() => propose({ type: "perform", action })}
        >
          {barred && <small className={styles.barred}>{barred}</small>}
        </Row>
      ))}
      {orders.map((document) => (
        <DocumentRow key={document.key} document={document} />
      ))}
    </Rows>
  );
}

export function Board() {
  const { scene, view, seat, may, propose, invitation } = useDesk();
  const [sheet, setSheet] = useState<"team" | "hints">();
  const close = () => setSheet(undefined);
  const digs = view.digs.filter(({ left_behind }) => !left_behind);
  const offer = (type: "write_report" | "end_day" | "close_case") => ({
    disabled: !may({ type }),
    onClick: () => propose({ type }),
  });
  const late = view.hour >= scene.day_ends || view.leads.length === 0;

  return (
    <div className={styles.board}>
      <Scroller>
        <Town />
        <Pool />
        <Choices />
        {digs.length > 0 && (
          <Rows heading="Before you move on">
            {digs.map((dig) => (
              <DigRow key={dig.lead} dig={dig} />
            ))}
          </Rows>
        )}
        <OpenLeads />
        <Tip id="leads">Agree on a lead, then anyone may follow it. There is not time for them all.</Tip>
        <ThisCase />
        <Button tone="quiet" icon={FolderCheck} {...offer("close_case")}>
          Close the case early
        </Button>
        {invitation}
      </Scroller>
      <div className={styles.actions}>
        <Button icon={Users} onClick={() => setSheet("team")}>
          Team
        </Button>
        {scene.options.hints && seat !== undefined && (
          <Button icon={Lightbulb} onClick={() => setSheet("hints")}>
            Hint
          </Button>
        )}
        <Button icon={FilePen} {...offer("write_report")}>
          Daily report
        </Button>
        <Button tone={late ? "primary" : "plain"} icon={Moon} {...offer("end_day")}>
          End day
        </Button>
      </div>
      {sheet === "team" && <TeamSheet onClose={close} />}
      {sheet === "hints" && <HintSheet onClose={close} />}
    </div>
  );
}
