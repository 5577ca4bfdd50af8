import { Play } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import { useStoredDraft } from "../../kit/drafts";
import type { StartQuestion } from "../../kit/game";
import { Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { useRoom } from "../room/context";
import styles from "./Lobby.module.css";

type Props = { disabled: boolean; question: StartQuestion<unknown> | undefined };

export function StartButton({ disabled, question }: Props) {
  const { room, request, send } = useRoom();
  const [answered, setAnswered] = useStoredDraft<string>(`${room.code}.answered`);
  const [asking, setAsking] = useState(false);
  const answer = async (options: unknown) => {
    setAsking(false);
    setAnswered(question?.title);
    await request({ type: "configure", game: room.game, options });
    await request({ type: "start" });
  };
  const start = () => (question && question.title !== answered ? setAsking(true) : send({ type: "start" }));
  return (
    <>
      <Button tone="primary" icon={Play} disabled={disabled} onClick={start}>
        {room.fault ? "Start a new game" : "Start the game"}
      </Button>
      {asking && question && (
        <Sheet title={question.title} onClose={() => setAsking(false)}>
          {question.answers.map(({ label, about, options }) => (
            <Button key={label} className={styles.answer} onClick={() => answer(options).catch(toastError)}>
              {label} <small className="muted">{about}</small>
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
