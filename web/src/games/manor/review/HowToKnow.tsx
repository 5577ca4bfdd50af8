import { useState } from "react";
import type { Review } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { useManor } from "../context";
import { Proof } from "../hints/Proof";
import { TheoryCards } from "../stage/TheoryCards";

/** Offers this seat's proof of the solution: at the deal, and on the turn that completed it. */
export function HowToKnow({ review, turn }: { review: Review; turn: number }) {
  const { seat } = useManor();
  const [open, setOpen] = useState(false);
  const player = seat === undefined ? undefined : review.players[seat];
  if (!player?.proof.length || (turn !== 0 && turn !== player.could_know)) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>How could I have known?</Button>
      {open && (
        <Sheet title={`The proof, after turn ${player.could_know}`} onClose={() => setOpen(false)}>
          <TheoryCards theory={review.envelope} size={80} />
          <Proof steps={player.proof} />
        </Sheet>
      )}
    </>
  );
}
