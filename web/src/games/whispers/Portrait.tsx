import { agentAt } from "./agents";
import styles from "./parts.module.css";

export function Portrait({ seat, size }: { seat: number; size: number }) {
  return <img className={styles.portrait} src={agentAt(seat).portrait} alt="" width={size} height={size} />;
}
