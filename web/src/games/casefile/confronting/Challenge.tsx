import { FileText } from "lucide-react";
import type { Confront, Confronted } from "../../../generated/casefile";
import { useCasefile } from "../context";
import { titleOf } from "../files/held";
import styles from "./Confronting.module.css";
import { Face } from "./Face";
import { quotationOf } from "./testimony";

/** A witness's words, with the paper that is put against them. */
export function Challenge({ challenge, picture }: { challenge: Confront; picture?: string }) {
  const context = useCasefile();
  return (
    <>
      <div className={styles.witness}>
        <Face picture={picture} />
        <p>
          <q>{quotationOf(context, challenge)}</q>
        </p>
      </div>
      <p className={styles.exhibit}>
        <FileText size={20} role="img" aria-label="Against" /> {titleOf(context, challenge.with)}
      </p>
    </>
  );
}

/** The paper is laid down, and the words stand or fall. */
export function Showdown({ confronted: { challenge, picture, reply } }: { confronted: Confronted }) {
  return (
    <div className={styles.showdown} data-hit={!reply}>
      <Challenge {...{ challenge, picture }} />
      <p className={styles.stamp}>{reply ? "Unshaken" : "Contradicted"}</p>
    </div>
  );
}
