import { Fragment, type ReactNode } from "react";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

type SentenceProps = { text: string; seat: (seat: number) => string; card: (card: number) => string };

/** The server's sentence, with names in place of its "{seat:2}" and "{card:7}". */
export function NamedSentence({ text, seat, card }: SentenceProps) {
  return [...text.matchAll(/\{(seat|card):(\d+)\}|[^{]+/g)].map(({ 0: words, 1: kind, 2: number, index }) => (
    <Fragment key={index}>
      {kind === "card" ? <b>{card(Number(number))}</b> : kind ? seat(Number(number)) : words}
    </Fragment>
  ));
}

type Props = {
  /** Counted from 0. Undefined while there is no hint to give. */
  step: number | undefined;
  steps: number;
  /** The button that gives away more, or acts on the last step. */
  next?: { label: string; onClick: () => void };
  onClose: () => void;
  children: ReactNode;
};

/** A hint that is given a little at a time. */
export function HintSteps({ step, steps, next, onClose, children }: Props) {
  return (
    <Sheet
      title="Hint"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>
            {step !== undefined && step + 1 < steps ? "Let me think" : "Done"}
          </Button>
          {next && (
            <Button tone="primary" onClick={next.onClick}>
              {next.label}
            </Button>
          )}
        </>
      }
    >
      <div className="stack" aria-live="polite">
        {step !== undefined && (
          <p className="eyebrow">
            Step {step + 1} of {steps}
          </p>
        )}
        {children}
      </div>
    </Sheet>
  );
}
