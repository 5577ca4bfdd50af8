import { Dices, DoorOpen, Gavel, Search } from "lucide-react";
import { useState } from "react";
import type { Question } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { Confirm } from "../../../kit/Sheet";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { Picker } from "./Picker";

export function TurnControls({ question }: { question: Question }) {
  const { scene, act } = useManor();
  const [sheet, setSheet] = useState<"guess" | "accuse" | "skip">();
  const close = () => setSheet(undefined);
  const beginning = question.type === "to_begin" ? question : undefined;
  const entered = question.type === "to_guess" ? question.room : undefined;
  const room = entered ?? beginning?.guess_in;
  const mayGuess = question.type === "to_guess" || room !== undefined;
  const mayAccuse = question.type !== "to_move" && entered === undefined;

  return (
    <>
      {mayGuess && (
        <Button tone="primary" icon={Search} onClick={() => setSheet("guess")}>
          Guess
        </Button>
      )}
      {beginning && (
        <Button tone={mayGuess ? "plain" : "primary"} icon={Dices} onClick={() => act({ type: "roll" })}>
          Roll
        </Button>
      )}
      {beginning?.passage_to !== undefined && (
        <Button icon={DoorOpen} onClick={() => act({ type: "take_passage" })}>
          Passage to the {faceOf(scene.set, beginning.passage_to).name}
        </Button>
      )}
      {question.type === "to_conclude" && (
        <Button tone="primary" onClick={() => act({ type: "end_turn" })}>
          End turn
        </Button>
      )}
      {entered !== undefined && <Button onClick={() => setSheet("skip")}>End turn</Button>}
      {mayAccuse && (
        <Button icon={Gavel} onClick={() => setSheet("accuse")}>
          Accuse
        </Button>
      )}

      {sheet === "guess" && mayGuess && <Picker kind="guess" room={room} onClose={close} />}
      {sheet === "accuse" && mayAccuse && <Picker kind="accuse" onClose={close} />}
      {sheet === "skip" && (
        <Confirm
          title="End your turn without a guess?"
          verb="End turn"
          onConfirm={() => act({ type: "end_turn" })}
          onClose={close}
        >
          You will have to leave this room and come back to guess here.
        </Confirm>
      )}
    </>
  );
}
