import { Info, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { IconButton } from "./Button";
import { useSignal } from "./signal";
import { stored } from "./stored";
import styles from "./Tip.module.css";

const dismissed = stored<string[]>("dismissed-tips", []);

/** A tip that went sooner than this was not read. */
const readingMs = 2000;

const putAway = (id: string) => dismissed.set([...new Set([...dismissed.get(), id])]);

/** The first of these tips that this device has not put away. */
export function useNextTip<Note extends { id: string }>(notes: Note[]): Note | undefined {
  const gone = useSignal(dismissed);
  return notes.find(({ id }) => !gone.includes(id));
}

type Props = {
  id: string;
  icon?: ReactNode;
  /** It is also put away when play moves on. */
  once?: boolean;
  children: ReactNode;
};

/** Explains a part of a game, until this device puts it away. */
export function Tip({ id, icon, once, children }: Props) {
  useEffect(() => {
    const shown = Date.now();
    return () => {
      if (once && Date.now() - shown >= readingMs) putAway(id);
    };
  }, [id, once]);
  if (!useNextTip([{ id }])) return null;
  return (
    <div className={styles.tip}>
      {icon ?? <Info size={18} aria-hidden />}
      <p>{children}</p>
      <IconButton icon={X} label="Put this tip away" onClick={() => putAway(id)} />
    </div>
  );
}
