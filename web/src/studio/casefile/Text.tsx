import { Heading, ImagePlus, Link2, List, MessageSquareQuote, Quote } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import type { FieldProps } from "../forms/Field";
import { asChoices, type Choice, Select } from "../forms/inputs";
import { useAddPicture } from "../forms/Picture";
import { insertParagraph, insertWords, markLine, selectedIn } from "../prose/editing";
import { Prose, type ToolProps } from "../prose/Prose";
import { leadChoices, paperChoices, recordChoices, signatureChoices } from "./papers";

type SheetProps = { onInsert: (text: string) => void; onClose: () => void };

const actions = (text: string | undefined, { onInsert, onClose }: SheetProps) => (
  <>
    <Button onClick={onClose}>Cancel</Button>
    <Button tone="primary" disabled={!text} onClick={() => onInsert(text ?? "")}>
      Insert
    </Button>
  </>
);

const linking = (kind: string, choices: Choice[]) =>
  choices.map((choice) => ({ ...choice, value: `${kind} ${choice.value}` }));

function LinkSheet({ selected, isEnding, ...sheet }: SheetProps & { selected: string; isEnding: boolean }) {
  const { work } = useDesk();
  const [words, setWords] = useState(selected);
  const [target, setTarget] = useState("");
  const choices = isEnding
    ? linking("paper", paperChoices(work))
    : [
        ...linking("lead", leadChoices(work)),
        ...linking("record", recordChoices(work)),
        ...linking("signature", signatureChoices(work)),
        ...linking("lookup", asChoices(work.names("lookups"))),
      ];
  const shown = (words.trim() || choices.find(({ value }) => value === target)?.label)?.replace(/[[\]]/g, "");
  // A bracket would end the link early, so such a name stands as its words.
  const [, kind, name] = target.match(/^(\w+) (.*\).*)$/) ?? [];
  const link = name ? `[${name}](${kind})` : `[${shown}](${target})`;
  return (
    <Sheet title="Link" onClose={sheet.onClose} actions={actions(target && link, sheet)}>
      <p className="muted">
        {isEnding
          ? "Players can follow the link to read that paper."
          : "A link opens its lead, unlocks its record or files its signature, as soon as this is read."}
      </p>
      <Select label="Link to" choices={choices} value={target} onChange={setTarget} />
      <TextField
        label="Words that players see"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
    </Sheet>
  );
}

function SpeechSheet({ selected, ...sheet }: SheetProps & { selected: string }) {
  const witnesses = useDesk().work.names("witnesses");
  const [speaker, setSpeaker] = useState("");
  const [words, setWords] = useState(selected);
  const [stress, setStress] = useState("");
  const line = `**${speaker.trim()}:** ${words.trim()}${stress && ` {${stress}}`}`;
  return (
    <Sheet
      title="A line of speech"
      onClose={sheet.onClose}
      actions={actions(speaker.trim() && words.trim() && line, sheet)}
    >
      <TextField
        label="Who speaks"
        list="speakers"
        data-first-focus
        value={speaker}
        onChange={({ target }) => setSpeaker(target.value)}
      />
      <datalist id="speakers">
        {witnesses.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <TextField label="What they say" value={words} onChange={({ target }) => setWords(target.value)} />
      <Select
        label="Stress in their voice"
        choices={["low", "medium", "high"].map((value) => ({ value, label: `Their stress is ${value}` }))}
        none="No stress is measured"
        value={stress}
        onChange={setStress}
      />
    </Sheet>
  );
}

function PictureSheet({ onInsert, onClose }: SheetProps) {
  const add = useAddPicture();
  const [file, setFile] = useState<File>();
  const [description, setDescription] = useState("");
  const words = description.replace(/[[\]]/g, "").trim();
  const place = () => file && add(file, (path) => onInsert(`![${words}](${path})`)).catch(toastError);
  return (
    <Sheet title="A picture" onClose={onClose} actions={actions(file && words, { onInsert: place, onClose })}>
      <input
        type="file"
        accept="image/*"
        aria-label="Picture"
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      <TextField
        label="What it shows, for those who cannot see it"
        value={description}
        onChange={({ target }) => setDescription(target.value)}
      />
    </Sheet>
  );
}

function Tools({ view, isEnding = false }: ToolProps & { isEnding?: boolean }) {
  const [sheet, setSheet] = useState<"link" | "speech" | "picture">();
  const selected = sheet && view.current ? selectedIn(view.current) : "";
  const onClose = () => setSheet(undefined);
  const mark = (text: string) => () => view.current && markLine(view.current, text);
  const onInsert = (text: string) => {
    onClose();
    if (view.current) (sheet === "link" ? insertWords : insertParagraph)(view.current, text);
  };
  return (
    <>
      <IconButton icon={Heading} label="Heading" onClick={mark("# ")} />
      <IconButton icon={List} label="List" onClick={mark("- ")} />
      <IconButton icon={Quote} label="Quotation" onClick={mark("> ")} />
      <Button tone="quiet" icon={Link2} onClick={() => setSheet("link")}>
        Link
      </Button>
      <Button tone="quiet" icon={MessageSquareQuote} onClick={() => setSheet("speech")}>
        Speech
      </Button>
      <Button tone="quiet" icon={ImagePlus} onClick={() => setSheet("picture")}>
        Picture
      </Button>
      {sheet === "link" && <LinkSheet {...{ selected, isEnding, onInsert, onClose }} />}
      {sheet === "speech" && <SpeechSheet {...{ selected, onInsert, onClose }} />}
      {sheet === "picture" && <PictureSheet {...{ onInsert, onClose }} />}
    </>
  );
}

const EndingTools = (props: ToolProps) => <Tools {...props} isEnding />;

/** In an ending, a link refers to a paper and opens nothing. */
export function Text({ isEnding, ...props }: FieldProps & { at: Spot; isEnding?: boolean }) {
  return <Prose {...props} Tools={isEnding ? EndingTools : Tools} />;
}
