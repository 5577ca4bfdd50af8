import type { Action, Event, Options, Pick, Scene, View } from "../../generated/tangle";
import { requiredContext } from "../../kit/context";
import type { TableProps } from "../../kit/game";

export type Tangle = { Options: Options; Pick: Pick; Scene: Scene; View: View; Event: Event; Action: Action };

export type TangleContext = TableProps<Tangle> & {
  /** "You" for this seat. */
  who: (seat: number) => string;
};

export const [TangleTable, useTangle] = requiredContext<TangleContext>("Tangle's table");
