import { curl } from "../../../kit/words";
import type { CasefileContext } from "../context";
import { type Document, endingMark, keyOf } from "../dossier";
import { citationOf } from "../wording";
import { linesOf } from "./search";

export type Desk = Pick<CasefileContext, "scene" | "dossier">;

export const paperNamed = ({ scene, dossier }: Desk, name: string) =>
  dossier.documents.get(keyOf(scene.title, name))?.paper;

export function titleOf(desk: Desk, name: string) {
  const paper = paperNamed(desk, name);
  return curl(paper ? citationOf(paper) : name);
}

/** A paper as the team cites it, for which a lead's front stands for both sides. */
export type HeldCard = { document: Document; keys: string[]; lines: string[] };

/** Those of this case, latest first. */
export function heldCards({ scene, dossier }: Desk): HeldCard[] {
  const own = [...dossier.documents.values()].filter(
    ({ caseTitle, paper }) => caseTitle === scene.title && !paper.name.startsWith(endingMark),
  );
  return own
    .filter(({ paper }) => paper.kind !== "back")
    .map((document) => {
      const { lead } = document.paper;
      const sides = lead === undefined ? [document] : own.filter(({ paper }) => paper.lead === lead);
      return {
        document,
        keys: sides.map(({ key }) => key),
        lines: sides.flatMap(({ paper }) => linesOf(paper)),
      };
    })
    .reverse();
}
