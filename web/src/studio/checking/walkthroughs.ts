// A Casefile case must hold a winning play for every team. The studio finds those, so that the writer need not.

import { type Asking, fetchReport, type WorkName } from "../api";
import { nameKey } from "../files/files";
import { Work } from "../files/work";
import { parse } from "../files/yaml";
import type { Session } from "../saving/session";
import type { Finding } from "./findings";

export const isAboutWalkthrough = ({ path, fix, isWarning }: Finding) =>
  !isWarning && (nameKey(path[0] ?? "") === "walkthroughs" || fix.includes("--walkthrough"));

/** One that names a lead which has gone would stop the case from being read at all. */
export function dropWalkthroughs(session: Session, entry: string) {
  const work = new Work(session.state.get().files, entry, session.amend);
  for (const part of work.parts) part.at("walkthroughs").remove();
}

/** It throws the reason if there is none. */
export async function renewWalkthroughs(session: Session, name: WorkName, asking: Asking) {
  const { value } = parse(await fetchReport(name, "walkthrough", asking));
  const found = value instanceof Map ? value.get("walkthroughs") : undefined;
  if (!found || asking.signal?.aborted) return;
  const work = new Work(session.state.get().files, name.entry, session.amend);
  const home = work.section("walkthroughs");
  for (const part of work.parts) if (part.file !== home.file) part.at("walkthroughs").remove();
  home.set(found);
}
