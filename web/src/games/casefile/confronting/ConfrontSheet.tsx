import { Quote } from "lucide-react";
import type { WitnessOffer } from "../../../generated/casefile";
import { Sheet } from "../../../kit/Sheet";
import { type Line, type Target, useCasefile } from "../context";
import { paperNamed } from "../files/held";
import { PaperPicker } from "../files/PaperPicker";
import { Row, Rows } from "../Row";
import styles from "./Confronting.module.css";
import { Face } from "./Face";
import { quotationOf } from "./testimony";

function Lines({ witness, onPick }: { witness: WitnessOffer; onPick: (line: Line) => void }) {
  const context = useCasefile();
  const standing = witness.lines.filter(({ broken_by }) => !broken_by);
  return [...new Set(standing.map(({ paper }) => paper))].map((name) => (
    <Rows key={name} heading={paperNamed(context, name)?.title}>
      {standing
        .filter(({ paper }) => paper === name)
        .map(({ paper, line }) => (
          <Row
            key={line}
            className={styles.said}
            badge={<Quote size={18} aria-hidden />}
            title={quotationOf(context, { paper, line })}
            onClick={() => onPick({ paper, line })}
          />
        ))}
    </Rows>
  ));
}

export function ConfrontSheet({ target, onChange }: { target: Target; onChange: (target?: Target) => void }) {
  const context = useCasefile();
  const witness = context.view.witnesses.find((offer) => offer.witness === target.witness);
  if (!witness) return null;
  const { line } = target;
  const put = (said: Line, name: string) => {
    onChange(undefined);
    context.propose({ type: "confront", paper: said.paper, line: said.line, with: name });
  };
  return (
    <Sheet
      key={line ? "paper" : "line"}
      title={`Confront ${witness.witness}`}
      onClose={() => onChange(undefined)}
    >
      {line ? (
        <>
          <div className={styles.witness}>
            <Face picture={witness.picture} />
            <q>{quotationOf(context, line)}</q>
          </div>
          <p className="muted">Which paper shows that this is not so?</p>
          <PaperPicker onPick={(name) => put(line, name)} />
        </>
      ) : (
        <>
          <p className="muted">Which of these can you show to be untrue?</p>
          <Lines witness={witness} onPick={(picked) => onChange({ ...target, line: picked })} />
        </>
      )}
    </Sheet>
  );
}
