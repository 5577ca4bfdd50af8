import { useState } from "react";
import { Link } from "wouter";
import { findGame } from "../../games";
import { Button } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { listOf, when } from "../../kit/words";
import { recentRooms } from "../identity/recentRooms";
import styles from "./Resume.module.css";

/** The games' boxes must not be pushed off the first screen. */
const shownAtFirst = 2;

export function Resume() {
  const [all, setAll] = useState(false);
  const open = useSignal(recentRooms).filter(
    ({ status, company, campaign }) => status === "playing" || company.length > 0 || campaign,
  );
  if (open.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">Carry on</h2>
      <ul className={styles.recentRooms}>
        {(all ? open : open.slice(0, shownAtFirst)).map((visit) => (
          <li key={visit.code}>
            <Link href={`/r/${visit.code}`} className={styles.visit}>
              <img src={findGame(visit.game)?.cover} alt="" />
              <span>
                <b>
                  {visit.onCampaign ? visit.campaign : findGame(visit.game)?.title}{" "}
                  {visit.company.length > 0 ? `with ${listOf(visit.company)}` : "alone"}
                </b>
                <small className="muted">
                  {visit.status === "playing" ? "In play" : "Between games"} · {visit.code} · {when(visit.at)}
                  {visit.campaign && !visit.onCampaign && ` · Also holds ${visit.campaign}`}
                </small>
              </span>
            </Link>
          </li>
        ))}
        {!all && open.length > shownAtFirst && (
          <li className={styles.more}>
            <Button tone="quiet" onClick={() => setAll(true)}>
              Show {open.length - shownAtFirst} more
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
