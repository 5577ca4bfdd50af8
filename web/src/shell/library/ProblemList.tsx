import type { Problem } from "../../generated/protocol";

const placeOf = ({ file, line }: Problem) => [file, line > 0 && `line ${line}`].filter(Boolean).join(", ");

/** A problem puts what is to be typed between backticks. */
const withCode = (text: string) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part));

/** What is wrong in a work's files, and where. */
export function ProblemList({ problems }: { problems: Problem[] }) {
  return (
    <ul className="stack">
      {problems.map((problem) => (
        <li key={Object.values(problem).join(" ")}>
          <small className="muted">{placeOf(problem)}</small>
          <p>
            {withCode(problem.cause)} {withCode(problem.fix)}
          </p>
        </li>
      ))}
    </ul>
  );
}
