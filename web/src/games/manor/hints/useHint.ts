import type { Hint } from "../../../generated/manor";
import { type Loaded, useLoaded } from "../../../kit/hooks";
import { useManor } from "../context";

const telling = new Set(["passed", "showed", "accused"]);

/** The server's hint for this seat, asked for again whenever the seat learns something or `occasion` changes. */
export function useHint(wanted: boolean, occasion = ""): Loaded<Hint | undefined> {
  const { events, askHint } = useManor();
  const learnt = events.filter(({ type }) => telling.has(type)).length;
  return useLoaded(wanted ? `${learnt} ${occasion}` : "", async () => (wanted ? askHint() : undefined));
}
