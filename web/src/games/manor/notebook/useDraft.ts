import { useState } from "react";
import { useManor } from "../context";
import type { Marks } from "./jottings";

export type Draft = {
  marks: Marks;
  unsaved: boolean;
  edit: (marks: Marks) => void;
  keep: () => void;
  cancel: () => void;
};

/** Changes to the notebook are in pencil until they are kept or cancelled. */
export function useDraft(): Draft {
  const { jottings, jot } = useManor();
  const [pencilled, setPencilled] = useState<Marks>();
  const cancel = () => setPencilled(undefined);
  return {
    marks: pencilled ?? jottings.marks,
    unsaved: pencilled !== undefined,
    edit: setPencilled,
    keep: () => {
      if (pencilled) jot({ marks: pencilled });
      cancel();
    },
    cancel,
  };
}
