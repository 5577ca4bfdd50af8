import type { Listing } from "../../generated/protocol";
import { counted } from "../../kit/words";
import { ProblemList } from "../ProblemList";

/** The files in the content folder that cannot be played, each with its problems. */
export function BrokenWorks({ works }: { works: Listing[] }) {
  return works.map((work) => (
    <details key={work.path}>
      <summary style={{ padding: "11px 0", color: "var(--danger)", cursor: "pointer" }}>
        “{work.title}” cannot be played: {counted(work.problems.length, "problem")}
      </summary>
      <ProblemList problems={work.problems} />
    </details>
  ));
}
