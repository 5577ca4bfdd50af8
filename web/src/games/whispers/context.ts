import { createContext } from "react";
import type { Action, Event, Hint, Options, Pick, Review, Scene, View } from "../../generated/whispers";
import type { TableProps } from "../../kit/game";
import { useProvided } from "../../kit/hooks";

export type Whispers = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
  Hint: Hint;
  Review: Review;
};

export type Notepad = { text: string; unsent: boolean; write: (text: string) => void; save: () => void };

export type WhispersContext = TableProps<Whispers> & {
  notepad: Notepad;
  /** The agent, and the person who plays them: "Quill (Bo)". */
  who: (seat: number) => string;
};

export const WhispersTable = createContext<WhispersContext | undefined>(undefined);
export const useWhispers = () => useProvided(WhispersTable);
