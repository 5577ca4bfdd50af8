import { SendHorizontal } from "lucide-react";
import { useState } from "react";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { useStoredDraft } from "../../kit/drafts";
import { Choice, TextField } from "../../kit/Fields";
import { Delayed, NotSent } from "../../kit/NotSent";
import { Sheet } from "../../kit/Sheet";
import styles from "./Chat.module.css";
import { useRoom } from "./context";
import { keepOpen, RefusedWords } from "./UnsavedWriting";

function Composer() {
  const { mirror, room, here, send } = useRoom();
  const [text = "", setText] = useStoredDraft<string>(`${room.code}.chat`);
  const [chosen, setChosen] = useState<number>();
  const speaker = here.find(({ id }) => id === chosen) ?? here[0];
  if (!speaker) return <p className="muted">Join the room to chat.</p>;
  const ban = Object.values(mirror.table?.sights ?? {}).find(({ chat_ban }) => chat_ban)?.chat_ban;
  if (ban) return <p className={styles.ban}>{ban}</p>;

  const say = () => {
    send({ type: "say", member: speaker.id, text });
    setText(undefined);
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
  const { mirror, room } = useRoom();
  const { chat } = mirror;
  const unsent = mirror.unsent.flatMap(({ id, request, stored }) =>
    request.type === "say"
      ? { id, stored, text: request.text, by: room.people.find((person) => person.id === request.member) }
      : [],
  );
  const refusals = mirror.refused.filter(({ request }) => request.type === "say");
  return (
    <Sheet title="Chat" onClose={onClose} actions={<Composer />}>
      <div className={styles.lines} role="log">
        {chat.length + unsent.length + refusals.length === 0 && (
          <p className={styles.notice}>Nobody has spoken yet.</p>
        )}
        {chat.map((line) => (
          <p key={line.number} ref={scrollHere} className={line.speaker ? styles.line : styles.notice}>
            {line.speaker && <Avatar name={line.avatar ?? ""} size={30} />}
            <span>
              <b>{line.speaker}</b> <bdi>{line.text}</bdi>
            </span>
          </p>
        ))}
        {unsent.map(({ id, text, by }) => (
          <p key={id} ref={scrollHere} className={styles.line}>
            <Avatar name={by?.avatar ?? ""} size={30} />
            <span className="muted">
              <b>{by?.name}</b> <bdi>{text}</bdi>
              <NotSent />
            </span>
          </p>
        ))}
        {unsent.some(({ stored }) => !stored) && (
          <Delayed ms={500}>
            <p ref={scrollHere} className={styles.notice}>
              {keepOpen}
            </p>
          </Delayed>
        )}
        {refusals.map((refused) => (
          <div key={refused.id} ref={scrollHere}>
            <RefusedWords refused={refused} />
          </div>
        ))}
      </div>
    </Sheet>
  );
}
