import { useCasefile } from "../context";
import { labelOf } from "../wording";
import styles from "./Notes.module.css";

/** The way back to the paper that a note or a pin came from, if the team has it in this branch of the campaign. */
export function SourceButton({ source = "", onOpen }: { source?: string; onOpen?: () => void }) {
  const { dossier, go } = useCasefile();
  const paper = dossier.documents.get(source)?.paper;
  if (!paper) return null;
  const open = () => {
    onOpen?.();
    go.toPage({ key: source });
  };
  return (
    <button type="button" className={styles.source} onClick={open}>
      {labelOf(paper)}: {paper.title}
    </button>
  );
}
