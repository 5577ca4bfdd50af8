import { createContext } from "react";
import type { Action, Event, Hint, Options, Pick, Review, Scene, View } from "../../generated/tangle";
import type { TableProps } from "../../kit/game";
import { useProvided } from "../../kit/hooks";

export type Tangle = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
  Hint: Hint;
  Review: Review;
};

export type TangleContext = TableProps<Tangle> & {
  /** "You" for this seat. */
  who: (seat: number) => string;
};

export const TangleTable = createContext<TangleContext | undefined>(undefined);
export const useTangle = () => useProvided(TangleTable);
