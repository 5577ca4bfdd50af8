import { Link } from "wouter";
import { findGame } from "../../games";
import { useSignal } from "../../kit/signal";
import { listOf } from "../../kit/words";
import { visits } from "../device";
import styles from "./Resume.module.css";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Resume() {
  const open = useSignal(visits).filter(
    ({ status, company, campaign }) => status === "playing" || company.length > 0 || campaign,
  );
  if (open.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">Carry on</h2>
      <ul className={styles.visits}>
        {open.map((visit) => (
          <li key={visit.code}>
            <Link href={`/r/${visit.code}`} className={styles.visit}>
              <img src={findGame(visit.game)?.cover} alt="" />
              <span>
                <b>
                  {visit.campaign ?? findGame(visit.game)?.title}{" "}
                  {visit.company.length > 0 ? `with ${listOf(visit.company)}` : "alone"}
                </b>
                <small className="muted">
                  {visit.status === "playing" ? "In play" : "Between games"} · {visit.code} ·{" "}
                  {when.format(visit.at)}
                </small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
