import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { Proposal } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { listOf } from "../../../kit/words";
import { useDesk } from "../context";
import { orderOf } from "../wording";
import { Particulars } from "./Confirmation";
import styles from "./Deciding.module.css";

/** A vote leaves the desk usable, so that people can look things up before they answer. */
export function Ballot({ proposal }: { proposal: Proposal }) {
  const { scene, seat, may, act, who } = useDesk();
  const { agreed, opposed } = proposal;
  const mine = proposal.seat === seat;
  const vote = (agree: boolean) => ({
    disabled: !may({ type: "vote", agree }),
    "aria-pressed": seat !== undefined && (agree ? agreed : opposed).includes(seat),
    onClick: () => act({ type: "vote", agree }),
  });
  return (
    <section className={styles.ballot} aria-label="Vote">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className={styles.motion} tabIndex={0}>
        <b>
          {who(proposal.seat)} {mine ? "propose" : "proposes"} to {orderOf(proposal.action, scene)}.
        </b>
        <Particulars action={proposal.action} />
        <p className="muted">
          For: {listOf(agreed.map(who))}. {opposed.length > 0 && `Against: ${listOf(opposed.map(who))}.`}
        </p>
      </div>
      {seat !== undefined && (
        <div className="row">
          <Button icon={ThumbsDown} {...vote(false)}>
            {mine ? "Withdraw" : "Disagree"}
          </Button>
          <Button tone="primary" icon={ThumbsUp} {...vote(true)}>
            Agree
          </Button>
        </div>
      )}
    </section>
  );
}
