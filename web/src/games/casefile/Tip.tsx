import { Lightbulb, X } from "lucide-react";
import { IconButton } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { stored } from "../../kit/stored";
import styles from "./parts.module.css";

const dismissed = stored<string[]>("casefile.dismissed-tips", []);

/** Explains a part of the desk, until this device puts it away. */
export function Tip({ id, children }: { id: string; children: string }) {
  const gone = useSignal(dismissed);
  if (gone.includes(id)) return null;
  return (
    <div className={styles.tip}>
      <Lightbulb size={18} aria-hidden />
      <p>{children}</p>
      <IconButton icon={X} label="Put this tip away" onClick={() => dismissed.set([...gone, id])} />
    </div>
  );
}
