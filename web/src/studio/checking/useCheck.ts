import { useEffect, useState } from "react";
import type { Assurance } from "../../generated/protocol";
import { checkWork, fetchReport } from "../api";
import type { Files } from "../files/files";
import { Work } from "../files/work";
import type { Session } from "../saving/session";
import { type Finding, findingsIn, locate } from "./findings";
import { dropWalkthroughs, isAboutWalkthrough, renewWalkthroughs } from "./walkthroughs";

export type Check = {
  stage: "reading" | "unreadable" | "proving" | "searching" | "failed" | "passed";
  findings: Finding[];
  assurance?: Assurance;
  /** The case's map or grid in JSON, as of the last time that it could be read. */
  outline?: string;
};

type Show = (change: Partial<Check> | ((last: Check) => Partial<Check>)) => void;

const pauseBeforeProof = 500;

const noWinningPlay = (work: Work, cause: string): Finding => ({
  ...locate({ file: work.entry, line: 0, column: 0, cause, fix: "" }, work.files, false),
  fix: "Every team must be able to gather the evidence for each main answer, and reach the pass mark. Lower the pass mark, allow more days, or make that evidence quicker to reach.",
  spot: work.top.at("pass mark").id,
});

/** Reads the work, which is quick, and then proves it. */
async function check(session: Session, work: Work, inSource: boolean, signal: AbortSignal, show: Show) {
  const { entry, files } = work;
  const name = { draft: session.draft, entry };
  const isCase = work.kind === "case";
  const isSlow = work.game === "casefile";
  const slowly = { signal, aside: isSlow };
  // In the source, the writer may be typing a walkthrough of their own.
  const isOursToMend = (finding: Finding) => isCase && !inSource && isAboutWalkthrough(finding);
  const drawOutline = () =>
    fetchReport(name, "outline", slowly).then(
      (outline) => show({ outline }),
      () => undefined,
    );

  const read = findingsIn(await checkWork(name, false, { signal }), files);
  if (signal.aborted) return;
  const problems = read.filter(({ isWarning }) => !isWarning);
  if (problems.length > 0 && problems.every(isOursToMend) && !work.brokenFile)
    return dropWalkthroughs(session, entry, problems);
  if (problems.length > 0) {
    show({
      stage: "unreadable",
      findings: read.filter((finding) => !isOursToMend(finding)),
    });
    return isCase && !isSlow ? drawOutline() : undefined;
  }
  // What the last proof found stays until the next has ended, so that nothing flickers.
  show(({ stage, findings }) => ({ stage: "proving", findings: stage === "unreadable" ? read : findings }));
  if (isSlow) await new Promise((resolve) => setTimeout(resolve, pauseBeforeProof));
  if (signal.aborted) return;
  if (isCase) await drawOutline();

  const listings = await checkWork(name, true, slowly);
  const proved = findingsIn(listings, files);
  const findings = proved.filter((finding) => !isOursToMend(finding));
  if (findings.length < proved.length) {
    show({ stage: "searching", findings });
    return renewWalkthroughs(session, name, proved.filter(isOursToMend), slowly).catch(({ message }: Error) =>
      show({ stage: "failed", findings: [noWinningPlay(work, message), ...findings] }),
    );
  }
  const stage = findings.every(({ isWarning }) => isWarning) ? "passed" : "failed";
  show({ stage, findings, assurance: listings.at(-1)?.assurance });
}

/** Checks each version as it is saved, and gives up on it when the next is. */
export function useCheck(session: Session, entry: string, saved: Files, inSource: boolean): Check {
  const [found, setFound] = useState<Check>({ stage: "reading", findings: [] });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!(entry in saved)) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const show: Show = (change) =>
      signal.aborted ||
      setFound((last) => ({ ...last, ...(typeof change === "function" ? change(last) : change) }));
    let retry: number | undefined;
    check(session, new Work(saved, entry), inSource, signal, show).catch(() => {
      show({ stage: "reading" });
      if (!signal.aborted) retry = window.setTimeout(() => setTries(tries + 1), 3000);
    });
    return () => {
      wanted.abort();
      clearTimeout(retry);
    };
  }, [session, entry, saved, inSource, tries]);
  return found;
}
