import { Bot, Ear, Mail } from "lucide-react";
import type { SetupProps } from "../../../kit/game";
import { agents, nameOf } from "../agents";
import type { Whispers } from "../context";
import { Seating } from "../Seating";
import styles from "./Setup.module.css";

type Props = {
  seats: SetupProps<Whispers>["seats"];
  apart: number[];
  setApart: ((apart: number[]) => void) | undefined;
};

/** Sets, for each pair of neighbours, whether they are in one room. */
export function Neighbours({ seats, apart, setApart }: Props) {
  const link = (seat: number) => {
    const next = (seat + 1) % agents.length;
    if (seats[seat]?.bot || seats[next]?.bot)
      return (
        <span className={styles.withBot}>
          <Bot size={16} aria-hidden /> On screen
        </span>
      );
    const isApart = apart.includes(seat);
    const Icon = isApart ? Mail : Ear;
    return (
      <button
        type="button"
        className={styles.link}
        data-apart={isApart}
        disabled={!setApart}
        onClick={() => setApart?.(isApart ? apart.filter((other) => other !== seat) : [...apart, seat])}
      >
        <Icon size={18} aria-hidden />
        <span className="screen-reader-only">
          {nameOf(seat)} and {nameOf(next)}:{" "}
        </span>
        {isApart ? "Apart" : "In one room"}
      </button>
    );
  };
  return (
    <fieldset className={styles.neighbours}>
      <legend className="eyebrow">Who sits where</legend>
      <Seating playerAt={(seat) => seats[seat]?.name ?? ""} between={link}>
        Shh!
      </Seating>
      <p className="muted">
        Neighbours <b>in one room</b> whisper aloud, so sit in this order. Neighbours who are <b>apart</b>{" "}
        send a message that vanishes. {setApart && "Tap between two people to change it. "}With a bot, you
        whisper on screen.
      </p>
    </fieldset>
  );
}
