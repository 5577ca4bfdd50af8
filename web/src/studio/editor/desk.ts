import { createContext, type ReactNode } from "react";
import { useProvided } from "../../kit/hooks";
import type { Check } from "../checking/useCheck";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import type { Session } from "../saving/session";

export type Page = {
  id: string;
  title: string;
  /** The parts of the files that it edits. A problem belongs to the page that covers it most closely. */
  covers: Spot[];
  body: ReactNode;
  /** It needs more than a column of text. */
  wide?: boolean;
};

/** `add` makes another page of the section, and gives its id. The writer is first asked for its name. */
export type Section = {
  title?: string;
  pages: Page[];
  adding?: { label: string; naming: Naming; add: (name: string) => string };
};

export type Naming = { label: string; taken: string[] };

export type Desk = {
  session: Session;
  work: Work;
  check: Check;
  goTo: (page: string) => void;
  openWork: (entry: string) => void;
  /** From the start, or from a lead. */
  play: (lead?: string) => void;
};

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = () => useProvided(DeskContext);
