import { BadgeCheck, CircleAlert, Hourglass } from "lucide-react";
import { counted } from "../../kit/words";
import type { Finding } from "../checking/findings";
import type { Check } from "../checking/useCheck";
import { FindingText } from "../forms/Field";
import { KeepACopy } from "../start/KeepACopy";
import { useDesk } from "./desk";
import styles from "./Editor.module.css";

function verdictOf({ stage, findings, assurance }: Check): [string, string] {
  const problems = counted(findings.filter(({ isWarning }) => !isWarning).length, "problem");
  switch (stage) {
    case "reading":
      return ["Checking…", "Nothing is proved yet."];
    case "unreadable":
      return [problems, "Nothing is proved yet, and it cannot be played until these are mended."];
    case "proving":
      return ["Proving…", "Every part reads cleanly, so you can play it. The rest is being worked out."];
    case "searching":
      return ["Finding a winning route…", "Every team must have a way to win in the time that it has."];
    case "failed":
      return [problems, "You can play it, but it is not yet shown to be fair."];
    case "passed":
      return assurance
        ? [
            assurance.proved ? "Passes, and is proved" : "Passes",
            `${assurance.checked} ${assurance.unchecked}`,
          ]
        : ["Passes", "It is ready to play and to share."];
  }
}

type Props = { placeOf: (finding: Finding) => string; onShow: (finding: Finding) => void };

/** What is proved so far, and all that is wrong. */
export function Margin({ placeOf, onShow }: Props) {
  const { check, session, work } = useDesk();
  const [title, detail] = verdictOf(check);
  const isFaulty = check.stage === "failed" || check.stage === "unreadable";
  const Icon = check.stage === "passed" ? BadgeCheck : isFaulty ? CircleAlert : Hourglass;
  return (
    <aside className={styles.margin} aria-label="The check">
      <div className={styles.verdict} data-stage={check.stage} role="status">
        <h2>
          <Icon size={22} aria-hidden /> {title}
        </h2>
        <p className="muted">{detail}</p>
      </div>
      <ul>
        {check.findings.map((finding, at) => (
          <li key={at}>
            <button type="button" className={styles.note} onClick={() => onShow(finding)}>
              <b dir="auto">{placeOf(finding)}</b>
              <FindingText finding={finding} />
            </button>
          </li>
        ))}
      </ul>
      <KeepACopy draft={session.draft} title={work.title} before={() => session.settle()} />
    </aside>
  );
}
