import { Eye } from "lucide-react";
import { iconUrl } from "../kit/addresses";
import { Button } from "../kit/Button";
import styles from "./Assistant.module.css";

export function Cover({ onLift }: { onLift: () => void }) {
  return (
    <main className={styles.cover}>
      <img src={iconUrl} alt="" width={96} height={96} />
      <h1>No peeking</h1>
      <Button autoFocus icon={Eye} onClick={onLift}>
        Show my notes
      </Button>
    </main>
  );
}
