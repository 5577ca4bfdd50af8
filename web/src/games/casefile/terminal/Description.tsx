import { Button } from "../../../kit/Button";
import { useStoredDraft } from "../../../kit/drafts";
import { TextField } from "../../../kit/Fields";
import { NotSent } from "../../../kit/NotSent";
import { useCasefile } from "../context";
import { oneLine } from "../notes/jottings";

type Edit = { base: { text: string } | null; text: string };

/** The team's own words for a signature. */
export function Description({ code }: { code: string }) {
  const { jottings, jot, teamNotesId, unsentTeamNotes } = useCasefile();
  const [edit, setEdit] = useStoredDraft<Edit>(`${teamNotesId}.description.${code}`);
  const kept = jottings.description.get(code) ?? null;
  const shown = oneLine(kept?.text ?? "");
  if (!jot) return shown && <p>{shown}</p>;
  const keep = () => {
    if (edit && edit.text !== oneLine(edit.base?.text ?? ""))
      jot("description", code, edit.text.trim() ? { text: edit.text } : null, edit.base);
    setEdit(undefined);
  };
  return (
    <>
      <div className="row">
        <TextField
          label={`Your description of ${code}`}
          hideLabel
          placeholder="Describe it in your own words"
          maxLength={200}
          value={edit?.text ?? shown}
          onChange={(event) => setEdit({ base: edit ? edit.base : kept, text: event.target.value })}
          onBlur={keep}
          onKeyDown={(event) => event.key === "Enter" && keep()}
        />
        {edit && <Button onClick={keep}>Save</Button>}
      </div>
      {unsentTeamNotes.has(`description.${code}`) && <NotSent />}
    </>
  );
}
