// A Casefile case must hold a winning play for every team. The studio finds those, so that the writer need not.

import { type Asking, fetchReport, type WorkName } from "../api";
import { nameKey } from "../files/files";
import type { Spot } from "../files/spot";
import { Work } from "../files/work";
import { parse } from "../files/yaml";
import type { Session } from "../saving/session";
import type { Finding } from "./findings";

export const isAboutWalkthrough = ({ path, fix, isWarning }: Finding) =>
  !isWarning && (nameKey(path[0] ?? "") === "walkthroughs" || fix.includes("--walkthrough"));

const currentWork = (session: Session, entry: string) =>
  new Work(session.state.get().files, entry, session.amend);

const isFaulted = ({ id }: Spot, faults: Finding[]) => faults.some(({ spot }) => spot.startsWith(id));

/** One that names a lead which has gone would stop the case from being read at all. */
export function dropWalkthroughs(session: Session, entry: string, faults: Finding[]) {
  const work = currentWork(session, entry);
  const faulted = work.entries("walkthroughs").filter((each) => isFaulted(each, faults));
  for (const spot of faulted.length > 0 ? faulted : work.parts.map((part) => part.at("walkthroughs")))
    spot.remove();
}

/** The writer's own stay while they work. It throws the reason if none can be found. */
export async function renewWalkthroughs(session: Session, name: WorkName, faults: Finding[], asking: Asking) {
  const { value } = parse(await fetchReport(name, "walkthrough", asking));
  const found = value instanceof Map ? value.get("walkthroughs") : undefined;
  if (!(found instanceof Map) || asking.signal?.aborted) return;
  const work = currentWork(session, name.entry);
  for (const old of work.entries("walkthroughs"))
    if (/^Route \d+$/.test(old.key) || isFaulted(old, faults)) old.remove();
  for (const [title, days] of found) work.section("walkthroughs").at(title).set(days);
}
