import { createContext } from "react";
import type { Action, Event, Hint, Options, Pick, Review, Scene, View } from "../../generated/manor";
import type { TableProps } from "../../kit/game";
import { useProvided } from "../../kit/hooks";
import type { Inquiry } from "./inquiries";
import type { Checklist } from "./notebook/checklist";
import type { Jottings } from "./notebook/jottings";

export type Manor = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
  Hint: Hint;
  Review: Review;
};

export type ManorContext = TableProps<Manor> & {
  inquiries: Inquiry[];
  jottings: Jottings;
  jot: (change: Partial<Jottings>) => void;
  checklist: Checklist;
  /** "You" for this seat. */
  who: (seat: number) => string;
};

export const ManorTable = createContext<ManorContext | undefined>(undefined);
export const useManor = () => useProvided(ManorTable);
