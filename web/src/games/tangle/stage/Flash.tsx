import clsx from "clsx";
import { useState } from "react";
import type { Event } from "../../../generated/tangle";
import { useArrivals } from "../../../kit/hooks";
import { Card } from "../Card";
import { useTangle } from "../context";
import { Answers } from "../Log";
import { whose } from "../narration";
import styles from "./Flash.module.css";

/** Holds up a caught suspect, or the answers to this seat's guess. Taps pass through, and the log keeps both. */
export function Flash() {
  const context = useTangle();
  const [news, setNews] = useState<{ moment: number; events: Event[] }>({ moment: 0, events: [] });
  useArrivals(context.events, (fresh) => {
    const events = fresh.filter(
      (event) => event.type === "captured" || (event.type === "answered" && event.asker === context.seat),
    );
    if (events.length > 0) setNews({ moment: context.events.length, events });
  });
  const captures = news.events.filter((event) => event.type === "captured");
  const answers = news.events.filter((event) => event.type === "answered");
  return (
    <div key={news.moment} className={styles.flash} aria-hidden>
      {captures.map(({ seat, victim, card }) => (
        <div key={card} className={styles.capture}>
          <Card card={card} size={130} />
          <b className={styles.stamp}>Caught</b>
          <p>
            {context.who(seat)} caught {whose(context, victim)} suspect
          </p>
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
