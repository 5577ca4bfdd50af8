import type { Tag } from "../Card";
import type { ManorContext } from "../context";
import { isPencilled } from "./checklist";

/** What this seat's notebook says of a card, for colour coding. */
export function tagOf({ checklist, seat, who }: ManorContext, card: number): Tag | undefined {
  const { holder, solution } = checklist.lines[card] ?? {};
  if (seat === undefined) return undefined;
  if (isPencilled(checklist.lines[card]))
    return { kind: "pencilled", label: `${holder === undefined ? "Solution" : who(holder)}?` };
  if (solution) return { kind: "solution", label: "Solution" };
  if (holder === undefined) return undefined;
  return holder === seat ? { kind: "mine", label: "Yours" } : { kind: "rival", label: who(holder) };
}
