import clsx from "clsx";
import { BookOpen } from "lucide-react";
import { useState } from "react";
import { games } from "../../games";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { GameFacts } from "../GameFacts";
import { useRoom } from "../room/context";
import { RulesSheet } from "../room/RulesSheet";
import styles from "./ChosenGame.module.css";

/** The host's choice of game. */
export function GamePicker() {
  const { room, box, send } = useRoom();
  return (
    <div className="stack">
      <Choice
        legend="Game"
        className={styles.games}
        value={room.game}
        onChange={(game) => send({ type: "configure", game, options: {} })}
        options={games.map(({ id, title, cover }) => ({
          value: id,
          label: title,
          face: (
            <span className={styles.spine}>
              <img src={cover} alt="" />
              {title}
            </span>
          ),
        }))}
      />
      <GameFacts game={box} />
    </div>
  );
}

/** What everyone else sees of the host's choice. */
export function GamePoster({ large = false }: { large?: boolean }) {
  const { box } = useRoom();
  const [reading, setReading] = useState(false);
  return (
    <section className={clsx(styles.poster, large && styles.large)} aria-label="The next game">
      <img src={box.cover} alt="" />
      <h2 aria-live="polite">{box.title}</h2>
      <p>{box.tagline}</p>
      <div className={styles.foot}>
        <GameFacts game={box} />
        {!large && (
          <Button icon={BookOpen} onClick={() => setReading(true)}>
            How to play
          </Button>
        )}
      </div>
      {reading && <RulesSheet onClose={() => setReading(false)} />}
    </section>
  );
}
