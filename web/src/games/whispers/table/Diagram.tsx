import clsx from "clsx";
import { Check, Ear, Ellipsis, Mail, MessageSquareText } from "lucide-react";
import type { Arrow } from "../../../generated/whispers";
import { allSeats, nameOf, rounds } from "../agents";
import { useWhispers } from "../context";
import { Seating } from "../Seating";
import styles from "./Diagram.module.css";
import { arrowsOf, describeArrows, stageName } from "./narration";

const icons = { aloud: Ear, message: Mail, statements: MessageSquareText };

/** A side of the table goes by the seat that comes first clockwise. */
const sideOf = ({ from, to }: Arrow) => ((from + 1) % allSeats.length === to ? from : to);
const headingOf = (arrow: Arrow) => 90 * sideOf(arrow) + (sideOf(arrow) === arrow.from ? 0 : 180);

function BigArrow({ arrow }: { arrow: Arrow }) {
  const Icon = arrow.progress === "done" ? Check : icons[arrow.channel];
  return (
    <span
      className={clsx(styles.arrow, sideOf(arrow) % 2 === 1 && styles.short)}
      data-progress={arrow.progress}
    >
      <svg viewBox="0 0 100 60" style={{ rotate: `${headingOf(arrow)}deg` }} aria-hidden>
        <path d="M3 14h62V3l32 27-32 27V46H3z" />
      </svg>
      <Icon aria-hidden />
    </span>
  );
}

function RoundPicture({ arrows }: { arrows: Arrow[] }) {
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden>
      {allSeats.map((seat) => (
        <text key={seat} x={seat % 3 === 0 ? -16 : 16} y={seat < 2 ? -12 : 20}>
          {nameOf(seat)[0]}
        </text>
      ))}
      {arrows.map((arrow) => (
        <path
          key={arrow.from}
          d="M-8-16H8m-5-4 5 4-5 4"
          transform={`rotate(${90 * sideOf(arrow)}) scale(${sideOf(arrow) === arrow.from ? 1 : -1} 1)`}
        />
      ))}
    </svg>
  );
}

/** Who whispers to whom now, above all four rounds in small. */
export function Diagram() {
  const { view, players, seat } = useWhispers();
  const now = view.stage === "reading" ? 0 : view.round;
  const arrows = now === undefined ? [] : arrowsOf(view, now);

  const playerAt = (at: number) => {
    const { name = "", bot, away } = players[at] ?? {};
    return at === seat ? "You" : bot ? "Bot" : away ? `${name}, away` : name;
  };
  const between = (side: number) => {
    const arrow = arrows.find((each) => sideOf(each) === side);
    return arrow && <BigArrow arrow={arrow} />;
  };
  const badgeAt = (at: number) => {
    if (view.stage === "whispering") return null;
    const busy = view.waiting.includes(at);
    const Icon = busy ? Ellipsis : Check;
    return <Icon className={styles.badge} data-busy={busy} role="img" aria-label={busy ? "Busy" : "Ready"} />;
  };

  return (
    <section className={styles.diagram} aria-label="Who whispers to whom">
      <Seating {...{ playerAt, between, badgeAt }}>{stageName(view)}</Seating>
      <ol className={styles.rounds}>
        {rounds.map((round) => (
          <li key={round} aria-current={round === view.round && "step"}>
            <RoundPicture arrows={arrowsOf(view, round)} />
            <span>Round {round + 1}</span>
            <span className="screen-reader-only">: {describeArrows(arrowsOf(view, round))}.</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
