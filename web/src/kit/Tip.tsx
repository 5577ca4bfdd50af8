import { Info, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./Button";
import { useSignal } from "./signal";
import { stored } from "./stored";
import styles from "./Tip.module.css";

const dismissed = stored<string[]>("dismissed-tips", []);

/** Explains a part of a game, until this device puts it away. */
export function Tip({ id, icon, children }: { id: string; icon?: ReactNode; children: ReactNode }) {
  const gone = useSignal(dismissed);
  if (gone.includes(id)) return null;
  return (
    <div className={styles.tip}>
      {icon ?? <Info size={18} aria-hidden />}
      <p>{children}</p>
      <IconButton icon={X} label="Put this tip away" onClick={() => dismissed.set([...gone, id])} />
    </div>
  );
}
