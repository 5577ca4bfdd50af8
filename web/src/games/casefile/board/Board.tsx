import { FilePen, FolderCheck, Lightbulb, Moon, Users } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../kit/Button";
import { Tip } from "../../../kit/Tip";
import { Witnesses } from "../confronting/Witnesses";
import { useCasefile } from "../context";
import { DocumentRow } from "../files/DocumentRow";
import { Rows } from "../Row";
import { Scroller } from "../Scroller";
import { Token } from "../Token";
import { placeName } from "../wording";
import styles from "./Board.module.css";
import { CaseActions } from "./CaseActions";
import { HintSheet } from "./HintSheet";
import { Choices, DigRow, LeadRow } from "./Offers";
import { TeamSheet } from "./TeamSheet";
import { Town } from "./Town";

function Pool() {
  const { view } = useCasefile();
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
  const { scene, view } = useCasefile();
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

/** The briefing and the case's own rules, to read again. */
function Orders() {
  const { scene, dossier } = useCasefile();
  const orders = [...dossier.documents.values()].filter(
    ({ caseTitle, paper }) =>
      caseTitle === scene.title && (paper.kind === "briefing" || paper.kind === "rules"),
  );
  return (
    <Rows heading="Read again">
      {orders.map((document) => (
        <DocumentRow key={document.key} document={document} />
      ))}
    </Rows>
  );
}

export function Board() {
  const { scene, view, seat, players, may, propose, invitation } = useCasefile();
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
        <CaseActions />
        <Tip id="leads">
          {players.length > 1 ? "Agree on a lead, then anyone may follow it." : "Pick a lead to follow."}{" "}
          There is not time for them all.
        </Tip>
        <OpenLeads />
        <Witnesses />
        <Orders />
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
