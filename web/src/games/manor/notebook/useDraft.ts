import { asNote } from "../../../kit/notes";
import { useManor } from "../context";
import { type Marks, readMarks } from "./jottings";

export type Draft = {
  marks: Marks;
  unsaved: boolean;
  edit: (marks: Marks) => void;
  keep: () => void;
  cancel: () => void;
};

/** Changes to the notebook are in pencil until they are kept or cancelled. The seat stores both. */
export function useDraft(): Draft {
  const { jottings, jot, notes, writeNote } = useManor();
  const pencilled = readMarks(notes.pencilled);
  const cancel = () => writeNote("pencilled", null);
  return {
    marks: pencilled ?? jottings.marks,
    unsaved: pencilled !== undefined,
    edit: (marks) => writeNote("pencilled", asNote(marks), asNote(pencilled ?? jottings.marks)),
    keep: () => {
      if (pencilled) jot({ marks: pencilled });
      cancel();
    },
    cancel,
  };
}
