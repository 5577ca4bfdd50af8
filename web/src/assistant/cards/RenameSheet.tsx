import { useState } from "react";
import type { Pad } from "../../generated/assistant";
import { Sheet } from "../../kit/Sheet";
import { toast } from "../../kit/Toasts";
import { check } from "../api";
import { CardPicker } from "../CardPicker";
import { cardName, withCardName } from "../pad";
import setupStyles from "../setup/Setup.module.css";
import { amend, notes } from "../store";
import { NameForm } from "./NameForm";

export function RenameSheet({ pad, onClose }: { pad: Pad; onClose: () => void }) {
  const [card, setCard] = useState<number>();
  const [refusal, setRefusal] = useState<string>();
  if (card === undefined) {
    return (
      <Sheet title="Rename which card?" onClose={onClose}>
        <CardPicker pad={pad} chosen={[]} onPick={setCard} />
      </Sheet>
    );
  }
  const old = cardName(pad, card);
  const rename = async (name: string) => {
    const after = withCardName(pad, card, name);
    await check(after);
    // The notes may have moved on meanwhile, by a second press or in another tab.
    if (notes.get()?.present === pad && name !== old) {
      amend(pad, after, `renaming ${old}`);
      toast(`${old} is now ${name}.`);
    }
    onClose();
  };
  return (
    <Sheet key={card} title={`Rename ${old}`} onClose={onClose}>
      <NameForm
        label="New name"
        first={old}
        verb={() => "Rename"}
        autoFocus
        onSubmit={(name) => rename(name).catch((error: Error) => setRefusal(error.message))}
      />
      <p role="alert" className={setupStyles.wrong}>
        {refusal}
      </p>
    </Sheet>
  );
}
