import { NotebookPen } from "lucide-react";
import { Button } from "../../../kit/Button";
import { useManor } from "../context";
import type { Inquiry } from "../inquiries";
import { isRecorded } from "./jottings";

/** Copies a guess's answers into the notebook. It appears only while Auto Record is off. */
export function RecordButton({ inquiry }: { inquiry: Inquiry | undefined }) {
  const { jottings, jot, seat } = useManor();
  if (!inquiry?.settled || jottings.autoRecord || seat === undefined) return null;
  const done = isRecorded(jottings, inquiry.number);
  return (
    <Button
      icon={NotebookPen}
      disabled={done}
      onClick={() => jot({ recorded: [...jottings.recorded, inquiry.number] })}
    >
      {done ? "Recorded" : "Record"}
    </Button>
  );
}
