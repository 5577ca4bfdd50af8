import clsx from "clsx";
import { CornerDownRight, Zap } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { IconButton } from "../../../kit/Button";
import { type Line, useCasefile } from "../context";
import { keyOf } from "../dossier";
import styles from "./Confronting.module.css";
import { mayConfront, quotationOf, speakerOf } from "./testimony";

const isPlainTap = ({ target, currentTarget }: MouseEvent) =>
  target instanceof Element &&
  currentTarget.contains(target) &&
  !target.closest("a, button") &&
  getSelection()?.isCollapsed !== false;

/** A line of speech, which a tap challenges if a witness says it. */
export function SpokenLine({ line, children }: { line: Line; children: ReactNode }) {
  const context = useCasefile();
  const { scene, view, go } = context;
  const [witness, said] = speakerOf(view, line) ?? [];
  if (!witness || !said) return children;
  if (said.broken_by) {
    const key = keyOf(scene.title, said.broken_by);
    return (
      <div className={clsx(styles.line, styles.broken)}>
        {children}
        <IconButton
          icon={CornerDownRight}
          label="Contradicted. Read what followed"
          onClick={() => go.toPage({ key })}
        />
      </div>
    );
  }
  const open = mayConfront(context, witness);
  const confront = () => context.confront({ witness: witness.witness, line });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: its button does the same
    <div
      className={styles.line}
      data-open={open}
      onClick={(event) => open && isPlainTap(event) && confront()}
    >
      {children}
      <IconButton
        icon={Zap}
        label={`Confront ${witness.witness}: ${quotationOf(context, line)}`}
        disabled={!open}
        onClick={confront}
      />
    </div>
  );
}
