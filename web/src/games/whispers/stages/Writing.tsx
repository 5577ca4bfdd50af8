import { Plus, Send } from "lucide-react";
import { useRef } from "react";
import type { WriteMessage } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { cut } from "../../../kit/characters";
import { TextArea } from "../../../kit/Fields";
import { useWide } from "../../../kit/hooks";
import { Tip } from "../../../kit/Tip";
import { curl } from "../../../kit/words";
import { nameOf } from "../agents";
import { useWhispers } from "../context";
import { OwnCard } from "../Papers";
import { Portrait } from "../Portrait";
import parts from "../parts.module.css";
import { useUnsent } from "../table/useUnsent";
import { plainText } from "../wording";
import { heardBy, whatToTell } from "./parts";
import { Task } from "./Task";

type Props = { seat: number; asked: WriteMessage };

export function Writing({ seat, asked: { to, again, longest_message } }: Props) {
  const { view, who, mayAct, act } = useWhispers();
  const [message, setMessage] = useUnsent(seat, again ?? "");
  const field = useRef<HTMLTextAreaElement>(null);
  const wide = useWide();
  const addLine = (line: string) => {
    setMessage(cut(`${message.trimEnd()}\n${line}`.trimStart(), longest_message));
    field.current?.focus();
  };
  const page = view.card?.page;
  const picture = page?.picture ? ` Its picture: ${curl(page.picture.description)}` : "";
  const card = page && `${nameOf(seat)}’s card says: ${curl(plainText(page))}${picture}`;
  return (
    <Task
      title={again === undefined ? `Write to ${who(to)}` : `${who(to)} asks you to repeat it`}
      about={whatToTell(view, seat)}
      partner={to}
      foot={
        <Button
          tone="primary"
          icon={Send}
          disabled={!mayAct || !message.trim()}
          onClick={() => act({ type: "write", message })}
        >
          Whisper to {nameOf(to)}
        </Button>
      }
    >
      <div className="row">
        {card && (
          <Button icon={Plus} disabled={message.includes(card)} onClick={() => addLine(card)}>
            My card
          </Button>
        )}
        {heardBy(view, seat).map((source) => (
          <Button
            key={source}
            aria-label={`Start a line for ${nameOf(source)}`}
            onClick={() => addLine(`${nameOf(source)}: `)}
          >
            <Portrait seat={source} size={26} /> {nameOf(source)}
          </Button>
        ))}
      </div>
      <TextArea
        ref={field}
        className={parts.ruled}
        aria-label="Your whisper"
        rows={wide ? 11 : 7}
        maxLength={longest_message}
        autoComplete="off"
        placeholder="Say whose each clue is."
        value={message}
        onChange={(event) => setMessage(event.target.value)}
      />
      {picture && <p className="muted">Your picture holds a clue. “My card” puts it into words.</p>}
      <Tip id="whispers.writing">Your message vanishes once it is read. Pass on clues, not conclusions.</Tip>
      {!wide && <OwnCard />}
    </Task>
  );
}
