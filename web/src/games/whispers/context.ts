import type { Action, Event, Options, Pick, Scene, View } from "../../generated/whispers";
import { requiredContext } from "../../kit/context";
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

export const [Case, useCase] = requiredContext<CaseContext>("Whispers' table");
