import type { GameTypes, TableProps } from "./game";

type Table<G extends GameTypes> = Pick<TableProps<G>, "seat" | "players" | "formerName" | "events">;

/** Names each seat as it was when the event happened, or as it is now. This seat is "You". */
export const namesAt =
  <G extends GameTypes>({ seat, players, formerName }: Table<G>, event?: G["Event"]) =>
  (other: number) =>
    formerName(other, event) ?? (other === seat ? "You" : (players[other]?.name ?? ""));

/** The same, as a turn began. */
export const namesInTurn = <G extends GameTypes & { Event: { type: string } }>(
  table: Table<G>,
  turn: number,
) =>
  namesAt(
    table,
    table.events.find((event) => event.type === "turn_began" && "turn" in event && event.turn === turn),
  );
