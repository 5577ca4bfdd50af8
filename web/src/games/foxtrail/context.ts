import { createContext } from "react";
import type { Action, Event, Hint, Options, Pick, Review, Scene, View } from "../../generated/foxtrail";
import type { TableProps } from "../../kit/game";
import { useProvided } from "../../kit/hooks";

export type Foxtrail = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
  Hint: Hint;
  Review: Review;
};

/** What a player is in the middle of, which the server need not know. */
export type Aside =
  | { type: "naming" }
  | { type: "kept"; card: number }
  | { type: "missed" }
  | { type: "close_up"; card: number };

/** Its view is the one on show, which waits for the dice and the pieces to come to rest. */
export type FoxtrailContext = TableProps<Foxtrail> & {
  /** The event being acted out. Meanwhile the view has no question. */
  moment: Event | undefined;
  /** The cards sent home in this turn. */
  justCleared: number[];
  aside: Aside | undefined;
  setAside: (aside: Aside | undefined) => void;
};

export const FoxtrailTable = createContext<FoxtrailContext | undefined>(undefined);
export const useFoxtrail = () => useProvided(FoxtrailTable);
