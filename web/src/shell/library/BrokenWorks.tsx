import type { Listing } from "../../generated/protocol";
import { counted } from "../../kit/words";
import { ProblemList } from "./ProblemList";

/** The files in the content folder that have problems, each with its list. */
export function BrokenWorks({ works }: { works: Listing[] }) {
  return works.map((work) => (
    <details key={work.path}>
      <summary style={{ padding: "11px 0", color: "var(--danger)", cursor: "pointer" }}>
        “{work.title}”{" "}
        {work.draft
          ? "is a draft, which has not passed its checks"
          : `cannot be played: ${counted(work.problems.length, "problem")}`}
      </summary>
      <ProblemList problems={work.problems} />
    </details>
  ));
}
