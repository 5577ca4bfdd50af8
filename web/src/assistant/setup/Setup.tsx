import { useEffect, useRef, useState } from "react";
import type { Pad } from "../../generated/assistant";
import { toastError } from "../../kit/Toasts";
import { counted } from "../../kit/words";
import { Unreachable } from "../../transport/call";
import { check } from "../api";
import { CardPicker } from "../CardPicker";
import { toggled } from "../pad";
import { arranged, begin, cardList, setup, write } from "../store";
import { CardsStep } from "./CardsStep";
import { finished, handSize, leftOver, withCategories } from "./dealing";
import { PlayersStep } from "./PlayersStep";
import { Step } from "./Step";

type StepName = "cards" | "players" | "hand" | "face_up";

/** Sets up a new game, or corrects the deal of one that has turns. */
export function Setup({ pad, onCancel }: { pad: Pad; onCancel?: () => void }) {
  const [step, setStep] = useState<StepName>(
    pad.categories.length > 0 && cardList.get() === null ? "players" : "cards",
  );
  const underWay = pad.turns.length > 0;
  const wanted = { hand: handSize(pad), face_up: leftOver(pad) };
  const steps: StepName[] = ["players", ...(["hand", "face_up"] as const).filter((pile) => wanted[pile] > 0)];
  const following = steps[steps.indexOf(step) + 1];
  const verb = following ? "Next" : underWay ? "Save" : "Start";

  const checking = useRef<AbortController>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change to either outdates the check
  useEffect(() => () => checking.current?.abort(), [pad, step]);

  const finish = async () => {
    const ready = finished(pad);
    checking.current?.abort();
    checking.current = new AbortController();
    const { signal } = checking.current;
    try {
      await check(ready, signal);
    } catch (error) {
      if (signal.aborted) return;
      // All that the steps leave for the server to refuse is on the players' step.
      if (!(error instanceof Unreachable)) {
        setStep("players");
        return toastError(error);
      }
    }
    if (!underWay) return begin(ready, "the new game");
    write(ready, "the change to the deal");
    setup.set(null);
  };
  const next = () => (following ? setStep(following) : finish());

  if (step === "cards") {
    const leave = () => {
      cardList.set(null);
      arranged.set(null);
      setStep("players");
    };
    return (
      <CardsStep
        first={pad.categories}
        onBack={pad.categories.length > 0 ? leave : undefined}
        onDone={(categories) => {
          setup.set(withCategories(pad, categories));
          leave();
        }}
      />
    );
  }
  if (step === "players") {
    return (
      <Step
        title="Who is playing?"
        about="In turn order, starting with whoever goes first."
        back="Cancel"
        onBack={onCancel}
        verb={verb}
        onNext={leftOver(pad) >= 0 ? next : undefined}
      >
        <PlayersStep pad={pad} onChange={setup.set} onChangeCards={() => setStep("cards")} />
      </Step>
    );
  }
  const picked = pad[step];
  return (
    <Step
      key={step}
      title={step === "hand" ? "Which cards do you hold?" : "Which cards are face up?"}
      about={`Tap ${counted(wanted[step], "card")}.`}
      onBack={() => setStep(steps[steps.indexOf(step) - 1] ?? "players")}
      verb={picked.length === wanted[step] ? verb : `${picked.length} of ${wanted[step]}`}
      onNext={picked.length === wanted[step] ? next : undefined}
    >
      <CardPicker
        pad={pad}
        chosen={picked}
        barred={step === "face_up" ? finished(pad).hand : []}
        onPick={(card) => setup.set({ ...pad, [step]: toggled(picked, card) })}
      />
    </Step>
  );
}
