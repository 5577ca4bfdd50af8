import { createContext, use } from "react";
import type { Action, Event, Options, Pick, Scene, View } from "../../generated/whispers";
import type { TableProps } from "../../kit/game";
import type { Notepad } from "./table/useNotepad";

export type Whispers = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
};

export type CaseContext = TableProps<Whispers> & {
  notepad: Notepad;
  /** The agent, and the person who plays them: "Quill (Bo)". */
  who: (seat: number) => string;
};

export const Case = createContext<CaseContext | undefined>(undefined);

export function useCase(): CaseContext {
  const context = use(Case);
  if (!context) throw new Error("This part belongs at a Whispers table.");
  return context;
}
