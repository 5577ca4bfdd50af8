import clsx from "clsx";
import { Check, Ellipsis, X } from "lucide-react";
import { faceOf } from "../cards";
import { useManor } from "../context";
import type { Inquiry } from "../inquiries";
import { RecordButton } from "../notebook/RecordButton";
import { SeatDot } from "../Token";
import styles from "./Answers.module.css";
import { TheoryCards } from "./TheoryCards";

/** A guess, and how far round the table it has gone. If `brief`, a short screen has small cards with no names. */
export function Answers({ inquiry, brief }: { inquiry: Inquiry; brief?: boolean }) {
  const { scene, view, who } = useManor();
  const { asker, theory, passed, shownBy, card, settled } = inquiry;
  const waiting = !settled && view.phase.type === "showing" ? view.phase.asked : undefined;
  return (
    <div className={clsx(styles.answers, brief && styles.brief)}>
      <p className="eyebrow">{who(asker)} guessed</p>
      <TheoryCards theory={theory} size={92} />
      <ul>
        {passed.length > 0 && (
          <li>
            <X size={15} aria-hidden />
            {passed.map((seat) => (
              <SeatDot key={seat} seat={seat} />
            ))}
            {passed.length === 1 && passed[0] !== undefined ? `${who(passed[0])} passed` : "passed"}
          </li>
        )}
        {waiting !== undefined && (
          <li>
            <Ellipsis size={15} aria-hidden /> <SeatDot seat={waiting} /> {who(waiting)}
          </li>
        )}
        {shownBy !== undefined && (
          <li>
            <Check size={15} aria-hidden /> <SeatDot seat={shownBy} />
            <b>
              {who(shownBy)} showed {card === undefined ? "a card" : faceOf(scene.set, card).name}
            </b>
          </li>
        )}
        {settled && shownBy === undefined && (
          <li>
            <b>Nobody could show a card!</b>
          </li>
        )}
        <li>
          <RecordButton inquiry={inquiry} />
        </li>
      </ul>
    </div>
  );
}
