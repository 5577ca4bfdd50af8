import { createContext } from "react";
import type { Action, Event, Hint, Options, Pick, Review, Scene, View } from "../../generated/casefile";
import type { TableProps } from "../../kit/game";
import { useProvided } from "../../kit/hooks";
import type { Dossier } from "./dossier";
import type { Navigation } from "./navigation";
import type { Jot, Jottings } from "./notes/jottings";
import type { PinDraft } from "./pins/editing";

export type Casefile = {
  Options: Options;
  Pick: Pick;
  Scene: Scene;
  View: View;
  Event: Event;
  Action: Action;
  Hint: Hint;
  Review: Review;
};

export type Line = { paper: string; line: number };
export type Target = { witness: string; line?: Line };

export type CasefileContext = TableProps<Casefile> & {
  dossier: Dossier;
  jottings: Jottings;
  /** Undefined for a spectator. */
  jot: Jot | undefined;
  go: Navigation;
  /** Whether the rules offer this seat the action now. */
  may: (action: Action) => boolean;
  /** Asks for confirmation, then acts. */
  propose: (action: Action) => void;
  /** Opens the sheet in which the team picks a paper to put to a witness, and first a line if none is given. */
  confront: (target: Target) => void;
  editPin: (draft: PinDraft) => void;
  spoilers: Review | undefined;
  askForSpoilers: () => void;
  /** "You" for this seat. */
  who: (seat: number) => string;
};

export const CasefileTable = createContext<CasefileContext | undefined>(undefined);
export const useCasefile = () => useProvided(CasefileTable);
