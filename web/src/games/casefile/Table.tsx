import { useMemo, useState } from "react";
import type { Action, Review } from "../../generated/casefile";
import { useStoredDraft } from "../../kit/drafts";
import type { TableProps } from "../../kit/game";
import { toastError } from "../../kit/Toasts";
import { ConfrontSheet } from "./confronting/ConfrontSheet";
import { type Casefile, type CasefileContext, CasefileTable, type Target } from "./context";
import { Confirmation } from "./deciding/Confirmation";
import { dossierOf } from "./dossier";
import { useNavigation } from "./navigation";
import { jotWith, readJottings } from "./notes/jottings";
import { Panes } from "./Panes";
import { beginEdit, type PinEdit } from "./pins/editing";
import { PinSheet } from "./pins/PinSheet";
import { HandIn } from "./report/HandIn";

const fingerprint = (action: Action) => JSON.stringify(action, Object.keys(action).sort());

export function Table(props: TableProps<Casefile>) {
  const { scene, view, events, seat, players, teamNotes } = props;
  const [spoilers, setSpoilers] = useState<Review>();
  const [asking, setAsking] = useState<{ action: Action; after: number | undefined }>();
  const [target, setTarget] = useState<Target>();
  const [pin, setPin] = useStoredDraft<PinEdit>(`${props.teamNotesId}.pin`);
  const dossier = useMemo(() => dossierOf(scene.title, events, spoilers?.unread), [scene, events, spoilers]);
  const jottings = useMemo(() => readJottings(teamNotes), [teamNotes]);
  const legal = new Set(view.legal.map(fingerprint));

  const context: CasefileContext = {
    ...props,
    dossier,
    jottings,
    jot: seat === undefined ? undefined : jotWith(props.writeTeamNote),
    go: useNavigation(dossier),
    may: (action) => props.mayAct && legal.has(fingerprint(action)),
    propose: (action) => setAsking({ action, after: view.question?.actions }),
    confront: setTarget,
    editPin: (draft) => setPin(beginEdit(draft, jottings)),
    spoilers,
    askForSpoilers: () => props.askReview().then(setSpoilers, toastError),
    who: (other) => (other === seat ? "You" : (players[other]?.name ?? "")),
  };
  // A question lapses when a team-mate gets in first, or two players could end two days between them.
  if (asking && (asking.after !== view.question?.actions || view.proposal)) setAsking(undefined);
  if (target && (view.phase !== "investigating" || view.proposal)) setTarget(undefined);
  const Question = asking && "answers" in asking.action ? HandIn : Confirmation;

  return (
    <CasefileTable value={context}>
      <Panes />
      {target && <ConfrontSheet target={target} onChange={setTarget} />}
      {asking && <Question action={asking.action} onClose={() => setAsking(undefined)} />}
      {pin && context.jot && (
        <PinSheet edit={pin} jot={context.jot} onChange={setPin} onClose={() => setPin(undefined)} />
      )}
    </CasefileTable>
  );
}
