import clsx from "clsx";
import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Finding, inPlainWords } from "../checking/findings";
import { useDesk } from "../editor/desk";
import styles from "./Forms.module.css";

export function FindingText({ finding }: { finding: Finding }) {
  const Icon = finding.isWarning ? TriangleAlert : CircleAlert;
  return (
    <span className={clsx(styles.finding, finding.isWarning && styles.warning)}>
      <Icon size={17} role="img" aria-label={finding.isWarning ? "Warning:" : "Problem:"} />
      <span>{inPlainWords(finding)}</span>
    </span>
  );
}

/** The problems of a spot, and unless `exactly` of all that is in it. */
export function Findings({ spot, exactly }: { spot: string; exactly?: boolean }) {
  const { findings } = useDesk().check;
  const here = findings.filter((finding) =>
    exactly ? finding.spot === spot : finding.spot.startsWith(spot),
  );
  return here.map((finding, at) => <FindingText key={at} finding={finding} />);
}

export type FieldProps = { label: string; hint?: string; hideLabel?: boolean };

type Props = FieldProps & { spot: string; narrow?: boolean; children: ReactNode };

/** The control inside must carry the label too, as its name. */
export function Field({ label, hint, hideLabel, spot, narrow, children }: Props) {
  return (
    <div className={clsx(styles.field, narrow && styles.narrow)} data-spot={spot}>
      {!hideLabel && (
        <span className={styles.label} aria-hidden>
          {label}
        </span>
      )}
      {hint && <small className="muted">{hint}</small>}
      {children}
      <Findings spot={spot} />
    </div>
  );
}
