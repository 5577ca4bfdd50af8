import type { DailyPuzzle } from "../../../generated/manor";
import { useLoaded } from "../../../kit/hooks";
import { useSignal } from "../../../kit/signal";
import { stored } from "../../../kit/stored";
import { type Attempt, PuzzleBoard } from "./PuzzleBoard";

const latest = stored<{ day?: number; attempt?: Attempt }>("dailyPuzzle", {});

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
  const { day, attempt } = useSignal(latest);
  if (!value) return <p role="status">{error ?? "Dealing the cards…"}</p>;
  return (
    <PuzzleBoard
      puzzle={value.puzzle}
      attempt={day === value.day ? attempt : undefined}
      onAttempt={(next) => latest.set({ day: value.day, attempt: next })}
      set={value.set}
      who={(seat) => players[seat] ?? ""}
      caption={date.format(value.day * dayLength)}
      afterwards={<p>There is a new puzzle tomorrow. Your own games of Manor have more, in their reviews.</p>}
    />
  );
}
