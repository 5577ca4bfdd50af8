import { useState } from "react";
import { games } from "../../games";
import type { ScoresQuery } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { Confirm, Sheet } from "../../kit/Sheet";
import { fetchCatalog, fetchScores } from "../net/api";
import { GameScores } from "./GameScores";
import styles from "./Scores.module.css";

type Change = Omit<ScoresQuery, "key">;

export function Scores({ onClose }: { onClose: () => void }) {
  const [asking, setAsking] = useState<Change>();
  const [change, setChange] = useState<Change>({});
  // A reset or a deletion is still wanted when the sheet has closed, so this is never aborted.
  const { value: scores, error } = useLoaded(JSON.stringify(change), () => fetchScores(change));
  const catalog = useLoaded("catalog", (_key, signal) => fetchCatalog(signal)).value;
  const names = [...new Set(scores?.map((score) => score.name))];
  return (
    <Sheet title="Scores" onClose={onClose}>
      {error && <p role="alert">{error}</p>}
      {scores?.length === 0 && (
        <p className="muted">Finish a game on this device, and your record will appear here.</p>
      )}
      {names.map((name) => (
        <section key={name} aria-label={name}>
          <div className={styles.name}>
            <h3>{name}</h3>
            <Button tone="quiet" onClick={() => setAsking({ reset: name })}>
              Reset
            </Button>
            <Button tone="quiet" onClick={() => setAsking({ remove: name })}>
              Delete
            </Button>
          </div>
          {games.map((box) => (
            <GameScores
              key={box.id}
              box={box}
              oneTeam={catalog?.games.find(({ info }) => info.id === box.id)?.info.one_team ?? false}
              scores={scores?.filter((score) => score.name === name && score.game === box.id) ?? []}
            />
          ))}
        </section>
      ))}
      {asking && (
        <Confirm
          title={asking.reset ? `Reset ${asking.reset}’s scores?` : `Delete ${asking.remove}?`}
          verb={asking.reset ? "Reset" : "Delete"}
          onConfirm={() => setChange(asking)}
          onClose={() => setAsking(undefined)}
        >
          {asking.reset ? "Every count goes back to zero." : "The name and its scores leave this list."} This
          cannot be undone.
        </Confirm>
      )}
    </Sheet>
  );
}
