import type { DailyPuzzle } from "../../../generated/manor";
import { useLoaded } from "../../../kit/hooks";
import { PuzzleBoard } from "./PuzzleBoard";

const players = ["Ada", "Basil", "Cora", "Dev"];
const dayLength = 24 * 60 * 60 * 1000;
const date = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});

export default function TodaysPuzzle({ load }: { load: (signal: AbortSignal) => Promise<DailyPuzzle> }) {
  const { value, error } = useLoaded("puzzle", (_key, signal) => load(signal));
  if (!value) return <p role="status">{error ?? "Dealing the cards…"}</p>;
  return (
    <PuzzleBoard
      puzzle={value.puzzle}
      set={value.set}
      who={(seat) => players[seat] ?? ""}
      caption={date.format(value.day * dayLength)}
      afterwards={<p>There is a new puzzle tomorrow. Your own games of Manor have more, in their reviews.</p>}
    />
  );
}
