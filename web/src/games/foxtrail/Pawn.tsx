import { Drawing } from "./art/Drawing";
import { detective } from "./art/detectives";
import { useFoxtrail } from "./context";

const colours = ["#e8453c", "#2f7df6", "#ffc61a", "#a45be0"];

/** A player's piece, as wide as its parent. */
export function Pawn({ seat }: { seat: number }) {
  const { players } = useFoxtrail();
  return <Drawing box="-1 -2 42 58">{detective(players[seat]?.avatar ?? "", colours[seat])}</Drawing>;
}
