import clsx from "clsx";
import { BookOpen } from "lucide-react";
import { useState } from "react";
import { findGame, games } from "../../games";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { toastError } from "../../kit/Toasts";
import { GameFacts } from "../GameFacts";
import { withCase } from "../room/campaigns";
import { useRoom } from "../room/context";
import { RulesSheet } from "../room/RulesSheet";
import styles from "./ChosenGame.module.css";
import { lastSetups } from "./lastSetups";
import { fetchFirstCase } from "./openRoom";

/** The host's choice of game. */
export function GamePicker() {
  const { room, box, send } = useRoom();
  const [seen, setSeen] = useState([room.game]);
  // The server sets a game up as the room last had it. One that is new to it starts with the right case.
  const choose = async (game: string) => {
    const chosen = findGame(game);
    const isNew = chosen && !seen.includes(game) && room.campaigns.every((each) => each.game !== game);
    const first = isNew ? await fetchFirstCase(chosen).catch(toastError) : undefined;
    const forNewcomers = isNew && !lastSetups.get()[game] ? chosen.firstOptions : undefined;
    setSeen([...seen, game]);
    send({ type: "configure", game, options: first ? withCase(chosen, {}, first) : forNewcomers });
  };
  return (
    <div className="stack">
      <Choice
        legend="Game"
        className={styles.games}
        value={room.game}
        onChange={choose}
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
