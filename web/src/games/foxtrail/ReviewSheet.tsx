import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { listOf } from "../../kit/words";
import { cottage, magnifier, Picture } from "./art/pictures";
import { useFoxtrail } from "./context";
import { SuspectRow } from "./SuspectRow";
import { Token } from "./Token";
import theme from "./theme.module.css";
import { useSaying } from "./voice";
import { nameAt, tell } from "./words";

/** The clues in order, each with the foxes whom it ruled out. */
export function ReviewSheet({ onClose }: { onClose: () => void }) {
  const { view, askReview } = useFoxtrail();
  const { value: review, error } = useLoaded("review", askReview);
  const left = review && listOf(review.left.map((card) => nameAt(view, card)));
  useSaying(review && `${review.lessons.map(({ clue }) => tell(clue)).join(" ")} That left ${left}.`);
  return (
    <Sheet title="What the clues told us" onClose={onClose} className={theme.book}>
      {error && <p role="alert">{error}</p>}
      {review?.lessons.map(({ clue, ruled_out }) => (
        <SuspectRow
          key={clue.thing}
          title={`${tell(clue)} ${ruled_out.length > 0 ? "So it was not:" : "That ruled out nobody new."}`}
          sign={<Token {...clue} />}
          cards={ruled_out}
        />
      ))}
      {review && (
        <SuspectRow
          title={review.left.length > 1 ? "These foxes still fitted every clue:" : "That left only:"}
          sign={<Picture of={magnifier} />}
          cards={review.left}
        />
      )}
      {review && review.cleared_too_soon.length > 0 && (
        <SuspectRow
          title="Sent home too soon:"
          sign={<Picture of={cottage} />}
          cards={review.cleared_too_soon}
        />
      )}
    </Sheet>
  );
}
