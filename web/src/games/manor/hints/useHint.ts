import type { Hint } from "../../../generated/manor";
import { type Loaded, useLoaded } from "../../../kit/hooks";
import { useManor } from "../context";

const telling = new Set(["passed", "showed", "accused"]);

/** The server's odds and deductions for this seat, asked for again whenever the seat learns something. */
export function useHint(wanted: boolean): Loaded<Hint | undefined> {
  const { events, askHint } = useManor();
  const learnt = events.filter(({ type }) => telling.has(type)).length;
  return useLoaded(wanted ? `${learnt}` : "", async () => (wanted ? askHint() : undefined));
}
