import styles from "./parts.module.css";
import { difficulties } from "./wording";

export function Difficulty({ level }: { level: number }) {
  return (
    <span className={styles.difficulty}>
      {difficulties.map((name, at) => (
        <i key={name} data-filled={at < level} />
      ))}
      {difficulties[level - 1]}
    </span>
  );
}
