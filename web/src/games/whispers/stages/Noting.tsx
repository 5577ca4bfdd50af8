import { Tip } from "../../../kit/Tip";
import { Notes } from "../Papers";
import { ReadyButton } from "./parts";
import { Task } from "./Task";

export function Noting() {
  return (
    <Task
      title="Make your notes"
      about="The whispering is over. Still no talking."
      foot={<ReadyButton>Ready for the questions</ReadyButton>}
    >
      <Notes />
      <Tip id="whispers.notes">
        Write down all that you remember while it is fresh. Your notes stay open while you answer.
      </Tip>
    </Task>
  );
}
