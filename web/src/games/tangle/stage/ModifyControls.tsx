import { Plus, Search, X } from "lucide-react";
import type { Modification, Spot, ToModify } from "../../../generated/tangle";
import { Button, IconButton } from "../../../kit/Button";
import { counted } from "../../../kit/words";
import { Back } from "../art/Faces";
import { Dial } from "../art/Marks";
import { faceOf, kindOf, powerOf } from "../cards";
import { type TangleContext, useTangle } from "../context";
import { mustAdd, noPlan, planFor, previewOf, previewsAt } from "../plan";
import { chainText } from "../web/chains";
import { centre, same, tileAt, wayOf } from "../web/spots";
import { Hub } from "../web/Threads";
import type { Planning } from "./Stage";
import styles from "./Stage.module.css";

type Props = Planning & { question: ToModify };

/** One thing that can be done to a card, drawn as the card's pin would then look. */
function Way({
  action,
  card,
  pressed,
  onClick,
}: {
  action: Modification;
  card?: number;
  pressed: boolean;
  onClick: () => void;
}) {
  const { scene } = useTangle();
  const kind = card === undefined ? undefined : faceOf(scene, card).kind;
  const label = action.type === "rotate" ? `Point ${wayOf(kind ?? "", action.facing)}` : "Flip face down";
  return (
    <Button className={styles.way} aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      <svg viewBox="-22 -22 44 44" aria-hidden="true">
        {action.type !== "rotate" ? (
          <g transform="translate(-20 -20) scale(.4)">
            <Back />
          </g>
        ) : kind ? (
          <Dial kind={kind} facing={action.facing} />
        ) : (
          <Hub facing={action.facing} />
        )}
      </svg>
    </Button>
  );
}

function about(spot: Spot, { scene, view }: TangleContext): string {
  const tile = tileAt(view.web, spot);
  if (same(spot, centre))
    return "Headquarters takes all three changes. Your guess follows three rules, but earns one answer.";
  if (!tile) return "A new card goes here, as your only change.";
  return tile.card === undefined
    ? "Nobody knows what this card will do. Flipping it up gives nothing away."
    : powerOf(scene, tile.card);
}

function Picked({ question, plan, setPlan, spot }: Props & { spot: Spot }) {
  const context = useTangle();
  const { scene, view, act, mayAct } = context;
  const previews = previewsAt(question, spot);
  const preview = previewOf(question, plan.action);
  const card = tileAt(view.web, spot)?.card;
  const verbs = { rotate: "Turn it", flip: card === undefined ? "Flip it up" : "Flip it", add: "Add it" };
  const cover = view.notebook[view.seat ?? -1]?.length ?? 0;
  const plain = card !== undefined && kindOf(scene, card).family !== "modifying";
  return (
    <>
      <div className={styles.buttons}>
        {previews.length > 1 &&
          previews.map((each, index) => (
            <Way
              key={index}
              action={each.action}
              card={card}
              pressed={each === preview}
              onClick={() => setPlan(planFor(each.action))}
            />
          ))}
        <Button tone="primary" disabled={!preview || !mayAct} onClick={() => preview && act(preview.action)}>
          {preview ? verbs[preview.action.type] : "Try one"}
        </Button>
        <IconButton icon={X} label="Cancel" onClick={() => setPlan(noPlan)} />
      </div>
      <p className={styles.note} aria-live="polite">
        {preview && plain
          ? preview.cover < cover
            ? `Rivals will see that your suspect is unlike this card: it can then be ${counted(preview.cover, "card")}, not ${cover}.`
            : "This tells your rivals nothing new about your suspect."
          : about(spot, context)}
        {preview && (
          <span className="screen-reader-only">
            {" "}
            The chains would say: {preview.chains.map(chainText).join("; ")}.
          </span>
        )}
      </p>
    </>
  );
}

function advice({ buddy, may_trace, previews }: ToModify, modified: number): string {
  if (buddy) return "That was a Buddy: now change a glowing card beside it.";
  if (previews.length === 0) return "You can change nothing more.";
  if (modified === 0) return "Tap a glowing card to turn or flip it. Change up to three.";
  return may_trace
    ? "Each card that you change binds one more rule, and earns its answer."
    : "Your suspect makes you change three cards.";
}

export function ModifyControls(props: Props) {
  const { question, plan, setPlan } = props;
  const { view, act, mayAct } = useTangle();
  const [spot] = plan.picked;
  if (spot) return <Picked {...props} spot={spot} />;
  const { modified, out_of_service } = view.turn;
  const mayAdd = !mustAdd(question) && question.previews.some(({ action }) => action.type === "add");
  return (
    <>
      {(question.may_trace || mayAdd) && (
        <div className={styles.buttons}>
          {question.may_trace && (
            <Button
              tone="primary"
              icon={out_of_service ? undefined : Search}
              disabled={!mayAct}
              onClick={() => act({ type: "trace" })}
            >
              {out_of_service ? "End the turn" : `Guess, with ${counted(modified, "rule")}`}
            </Button>
          )}
          {mayAdd && (
            <Button
              icon={Plus}
              aria-pressed={plan.adding === true}
              onClick={() => setPlan({ picked: [], adding: !plan.adding })}
            >
              Add a card instead
            </Button>
          )}
        </div>
      )}
      <p className={styles.note}>
        {plan.adding || mustAdd(question)
          ? "Tap a free place for the new card."
          : out_of_service && !question.buddy
            ? "Out of Service: you make no guess this turn."
            : advice(question, modified)}
      </p>
    </>
  );
}
