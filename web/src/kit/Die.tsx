import styles from "./Die.module.css";

/** Where the pips of each face lie on a three-by-three grid. */
const faces = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It tumbles when it appears, so give it a new key for each roll. */
export function Die({ value }: { value: number }) {
  return (
    <svg className={styles.die} viewBox="0 0 40 40" role="img" aria-label={`A die showing ${value}`}>
      <rect x="1" y="1" width="38" height="38" rx="8" fill="#fffaee" stroke="#271f18" strokeWidth="1.5" />
      {faces[value - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={10.5 + 9.5 * (pip % 3)}
          cy={10.5 + 9.5 * Math.floor(pip / 3)}
          r="3.6"
          fill="#7d1f2b"
        />
      ))}
    </svg>
  );
}
