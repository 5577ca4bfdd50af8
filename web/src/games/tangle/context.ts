import { createContext, use } from "react";
import type { Action, Event, Options, Pick, Scene, View } from "../../generated/tangle";
import type { TableProps } from "../../kit/game";

export type Tangle = { Options: Options; Pick: Pick; Scene: Scene; View: View; Event: Event; Action: Action };

export type TangleContext = TableProps<Tangle> & {
  /** "You" for this seat. */
  who: (seat: number) => string;
};

export const TangleTable = createContext<TangleContext | undefined>(undefined);

export function useTangle(): TangleContext {
  const context = use(TangleTable);
  if (!context) throw new Error("This part belongs inside Tangle's table.");
  return context;
}
