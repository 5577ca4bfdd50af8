import clsx from "clsx";
import { useEffect, useState } from "react";
import type { Event } from "../../../generated/tangle";
import { useArrivals } from "../../../kit/hooks";
import { Card } from "../Card";
import { useTangle } from "../context";
import { Answers } from "../Log";
import { whose } from "../narration";
import styles from "./Flash.module.css";

const shownMs = 3600;

/**
 * Holds up a caught suspect, or the answers to this seat's guess, and the log keeps both. While the seat has a move
 * to make the web must stay clear, so a capture shrinks to a strip over the players.
 */
export function Flash() {
  const context = useTangle();
  const [news, setNews] = useState<Event[]>([]);
  useArrivals(context.events, (fresh) => {
    const events = fresh.filter(
      (event) => event.type === "captured" || (event.type === "answered" && event.asker === context.seat),
    );
    if (events.length > 0) setNews(events);
  });
  useEffect(() => {
    if (news.length === 0) return;
    const timer = setTimeout(() => setNews([]), shownMs);
    return () => clearTimeout(timer);
  }, [news]);
  const asked = context.view.question !== undefined;
  const captures = news.filter((event) => event.type === "captured");
  const answers = asked ? [] : news.filter((event) => event.type === "answered");
  if (captures.length + answers.length === 0) return null;
  return (
    <div className={clsx(styles.flash, asked ? styles.strip : styles.overWeb)} aria-hidden>
      {captures.map(({ seat, victim, card }) => (
        <div key={card} className={styles.capture}>
          <Card card={card} size={asked ? 28 : 110} />
          <b className={styles.stamp}>Caught</b>
          <p>{`${context.who(seat)} caught ${whose(context, victim)} suspect`}</p>
        </div>
      ))}
      {answers.length > 0 && (
        <div className={clsx("paper", styles.answers)}>
          <b>Missed, but you are told:</b>
          <Answers answers={answers} />
        </div>
      )}
    </div>
  );
}
