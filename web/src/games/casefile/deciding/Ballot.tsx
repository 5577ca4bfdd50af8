import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { Proposal } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { listOf } from "../../../kit/words";
import { useCasefile } from "../context";
import { isOutdated } from "../report/answers";
import { orderOf } from "../wording";
import { Particulars } from "./Confirmation";
import styles from "./Deciding.module.css";

/** A voter is `named` on a device that several share. */
function Votes({ proposal, voter, named }: { proposal: Proposal; voter: number; named: boolean }) {
  const context = useCasefile();
  const { view, players, mayAct, actFor } = context;
  const name = players[voter]?.name;
  const carried = view.majority_agrees;
  const vote = (agree: boolean) => ({
    disabled: !mayAct || (agree && isOutdated(proposal.action, context)),
    "aria-pressed": (agree ? proposal.agreed : proposal.opposed).includes(voter),
    onClick: () => actFor(voter, { type: "vote", agree }),
  });
  return (
    <fieldset className="row" aria-label={`${name}’s vote`}>
      {named && <b>{name}</b>}
      <Button icon={ThumbsDown} {...vote(false)}>
        {proposal.seat === voter ? "Withdraw" : "Disagree"}
      </Button>
      <Button
        tone={proposal.agreed.includes(voter) && !carried ? "plain" : "primary"}
        icon={ThumbsUp}
        {...vote(true)}
      >
        {carried ? "Go ahead" : "Agree"}
      </Button>
    </fieldset>
  );
}

/** A vote leaves the other panes usable, so that people can look things up before they answer. */
export function Ballot({ proposal }: { proposal: Proposal }) {
  const context = useCasefile();
  const { scene, seat, players, who } = context;
  const { agreed, opposed } = proposal;
  const voters = players.flatMap(({ here, bot }, at) => (here && !bot ? [at] : []));
  return (
    <section className={styles.ballot} aria-label="Vote">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className={styles.motion} tabIndex={0}>
        <b>
          {who(proposal.seat)} {proposal.seat === seat ? "propose" : "proposes"} to{" "}
          {orderOf(proposal.action, scene)}.
        </b>
        {isOutdated(proposal.action, context) && (
          <p className={styles.warning}>
            The report has changed since. Turn this down, and propose it again.
          </p>
        )}
        <Particulars action={proposal.action} />
        <p className="muted">
          For: {listOf(agreed.map(who))}. {opposed.length > 0 && `Against: ${listOf(opposed.map(who))}.`}
        </p>
      </div>
      {voters.map((voter) => (
        <Votes key={voter} {...{ proposal, voter }} named={voters.length > 1} />
      ))}
    </section>
  );
}
