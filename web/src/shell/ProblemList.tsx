import type { Problem } from "../generated/protocol";

const placeOf = ({ file, line }: Problem) => [file, line > 0 && `line ${line}`].filter(Boolean).join(", ");

/** What is wrong in a work's files, and where. */
export function ProblemList({ problems }: { problems: Problem[] }) {
  return (
    <ul className="stack">
      {problems.map((problem) => (
        <li key={Object.values(problem).join(" ")}>
          <small className="muted">{placeOf(problem)}</small>
          <p>
            {problem.cause} {problem.fix}
          </p>
        </li>
      ))}
    </ul>
  );
}
