import type { ReviewedGuess, ReviewedTurn } from "../../../generated/manor";
import { Badge } from "../../../kit/review/KeyMoments";
import { listOf, percent } from "../../../kit/words";
import { faceOf, spoken } from "../cards";
import { useManor } from "../context";
import { narrate } from "../narration";
import { TheoryCards } from "../stage/TheoryCards";
import { Token } from "../Token";
import { looks, type Moment, told } from "./moments";
import styles from "./Review.module.css";

function Answer({ guess: { passed, shown_by, shown } }: { guess: ReviewedGuess }) {
  const { scene, seat: me, who } = useManor();
  const passers = listOf(passed.map((seat, index) => (seat === me && index > 0 ? "you" : who(seat))));
  if (shown_by === undefined || shown === undefined) return <b>Nobody could show a card.</b>;
  return (
    <>
      {passed.length > 0 && `${passers} passed. `}
      {who(shown_by)} showed <b>{faceOf(scene.set, shown).name}</b>.
    </>
  );
}

type Props = { turn: ReviewedTurn; seat: number; moments: Moment[] };

/** What one turn did, with nothing hidden, and the verdicts on it. */
export function TurnStory({ turn: { dice, moves, guess, accusation }, seat, moments }: Props) {
  const { scene, who } = useManor();
  const { set } = scene;
  const theory = guess?.theory ?? accusation?.theory;
  const journey = [
    ...(dice ? [narrate({ type: "rolled", seat, dice }, set, who)] : []),
    ...moves.map((move) => narrate({ type: "moved", ...move }, set, who)),
  ];
  return (
    <>
      <h2 className={styles.actor}>
        <Token seat={seat} size={30} /> {who(seat)} {guess ? "guessed" : accusation ? "accused" : "moved"}
      </h2>
      {journey.length > 0 && <p className="muted">{journey.join(" ")}</p>}
      <div className={theory && styles.asking}>
        {theory && <TheoryCards theory={theory} size={72} />}
        <p>
          {guess && <Answer guess={guess} />}{" "}
          {guess && accusation && `${narrate({ type: "accused", seat, ...accusation }, set, who)} `}
          {accusation?.chance !== undefined &&
            (accusation.chance === 1
              ? "The accusation was certain."
              : `On the evidence, the accusation had a ${percent(accusation.chance)} chance.`)}
        </p>
      </div>
      {moments.map((moment) => (
        <p key={`${moment.seat} ${moment.kind}`} className={styles.verdict}>
          <Badge {...looks[moment.kind]} /> {told(moment, who)}
        </p>
      ))}
      {guess?.better && <p className="muted">A more telling guess was {spoken(set, guess.better)}.</p>}
    </>
  );
}
