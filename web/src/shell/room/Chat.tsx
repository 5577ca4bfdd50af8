import { SendHorizontal } from "lucide-react";
import { useState } from "react";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { Choice, TextField } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import styles from "./Chat.module.css";
import { useRoom } from "./context";

function Composer() {
  const { mirror, here, request } = useRoom();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<number>();
  const speaker = here.find(({ id }) => id === chosen) ?? here[0];
  if (!speaker) return <p className="muted">Join the room to chat.</p>;
  const ban = Object.values(mirror.table?.sights ?? {}).find(({ chat_ban }) => chat_ban)?.chat_ban;
  if (ban) return <p className={styles.ban}>{ban}</p>;

  const say = () => {
    setText("");
    request({ type: "say", member: speaker.id, text }).catch((error) => {
      setText(text);
      toastError(error);
    });
  };
  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) say();
      }}
    >
      {here.length > 1 && (
        <Choice
          legend="From"
          value={speaker.id}
          onChange={setChosen}
          options={here.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <div className="row">
        <TextField
          label="Message"
          hideLabel
          placeholder="Say something"
          maxLength={500}
          data-first-focus
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton type="submit" tone="primary" icon={SendHorizontal} label="Send" />
      </div>
    </form>
  );
}

const scrollHere = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: "nearest" });
};

export function Chat({ onClose }: { onClose: () => void }) {
  const { chat } = useRoom().mirror;
  return (
    <Sheet title="Chat" onClose={onClose} actions={<Composer />}>
      <div className={styles.lines} role="log">
        {chat.length === 0 && <p className={styles.notice}>Nobody has spoken yet.</p>}
        {chat.map((line) => (
          <p key={line.number} ref={scrollHere} className={line.speaker ? styles.line : styles.notice}>
            {line.speaker && <Avatar name={line.avatar ?? ""} size={30} />}
            <span>
              <b>{line.speaker}</b> <bdi>{line.text}</bdi>
            </span>
          </p>
        ))}
      </div>
    </Sheet>
  );
}
