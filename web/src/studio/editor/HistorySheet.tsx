import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { toast, toastError } from "../../kit/Toasts";
import { fetchHistory, openDraft } from "../api";
import logicStyles from "../logic/Logic.module.css";
import { useDesk } from "./desk";

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function HistorySheet({ onClose }: { onClose: () => void }) {
  const { session } = useDesk();
  const history = useLoaded(session.draft, (draft) => session.settle().then(() => fetchHistory(draft)));
  const restore = async (version: number, when: string) => {
    const { files } = await openDraft(session.draft, version);
    const { place } = session;
    session.place = `Went back to ${when}`;
    session.change(() => files);
    onClose();
    await session.settle().finally(() => {
      session.place = place;
    });
    toast("That version is back. What came after it is still in the history.");
  };
  return (
    <Sheet title="History" onClose={onClose}>
      <p className="muted">
        {history.error ?? "The last hundred versions are kept, and before them one for each day."}
      </p>
      <ul className={logicStyles.facts}>
        {history.value?.map(({ version, saved, label }, at) => {
          const when = moment.format(saved * 1000);
          return (
            <li key={version} style={{ paddingBlock: 6 }}>
              <span>
                <b>{label.change}</b>
                <br />
                <small className="muted">{when}</small>
              </span>
              {at === 0 ? (
                "Now"
              ) : (
                <Button
                  aria-label={`Restore ${label.change}, ${when}`}
                  onClick={() => restore(version, when).catch(toastError)}
                >
                  Restore
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
