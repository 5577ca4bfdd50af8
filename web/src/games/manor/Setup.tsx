import { Layers } from "lucide-react";
import { useState } from "react";
import type { CardSet, Colour, Options } from "../../generated/manor";
import { Button } from "../../kit/Button";
import { Choice, Toggle } from "../../kit/Fields";
import type { SetupProps } from "../../kit/game";
import { Sheet } from "../../kit/Sheet";
import { capitalised } from "../../kit/words";
import { Card } from "./Card";
import { colours, inkOn } from "./cards";
import type { Manor } from "./context";
import { Gallery } from "./Gallery";
import styles from "./Setup.module.css";

type Seats = SetupProps<Manor>["seats"];

function PiecePicker({ set, seats, seat }: { set: CardSet; seats: Seats; seat: Seats[number] }) {
  const rivals = seats.filter((other) => other !== seat).map(({ pick }) => pick);
  const suspects = set.cards.filter(({ category }) => category === "suspect");
  return (
    <>
      <Choice
        legend={`${seat.name}’s character`}
        className={styles.characters}
        value={seat.pick.character}
        onChange={(character) => seat.setPick?.({ ...seat.pick, character })}
        options={suspects.map((face, value) => ({
          value,
          label: face.name,
          face: <Card face={face} />,
          disabled: rivals.some(({ character }) => character === value),
        }))}
      />
      <Choice
        legend={`${seat.name}’s colour`}
        className={styles.colours}
        value={seat.pick.colour}
        onChange={(colour) => seat.setPick?.({ ...seat.pick, colour })}
        options={(Object.keys(colours) as Colour[]).map((value) => ({
          value,
          label: capitalised(value),
          face: <span style={{ background: colours[value], color: inkOn(value) }}>{capitalised(value)}</span>,
          disabled: rivals.some(({ colour }) => colour === value),
        }))}
      />
    </>
  );
}

export function Setup({ options, setOptions, scene, works, seats }: SetupProps<Manor>) {
  const [viewing, setViewing] = useState(false);
  const disabled = !setOptions;
  const change = (changes: Partial<Options>) => setOptions?.({ ...options, ...changes });
  const listed = (kind: string) =>
    works.filter((work) => work.kind === kind).map(({ id, title }) => ({ value: id, label: title }));
  const boards = listed("board");

  return (
    <>
      <Choice
        legend="Card set"
        {...{ disabled }}
        options={listed("card set")}
        value={options.card_set}
        onChange={(card_set) => change({ card_set })}
      />
      {scene && (
        <div className={styles.blurb}>
          <p className="muted">{scene.set.blurb}</p>
          <Button icon={Layers} onClick={() => setViewing(true)}>
            View cards
          </Button>
        </div>
      )}
      {options.board && (boards.length > 1 || !boards.some(({ value }) => value === options.layout)) && (
        <Choice
          legend="Board"
          {...{ disabled }}
          options={boards}
          value={options.layout}
          onChange={(layout) => change({ layout })}
        />
      )}
      <div className={styles.toggles}>
        <Toggle
          label="Quick game"
          about="No board or dice: just guess"
          {...{ disabled }}
          checked={!options.board}
          onChange={(quick) => change({ board: !quick })}
        />
        <Toggle
          label="Motives"
          about="A fourth card to find"
          {...{ disabled }}
          checked={options.motives}
          onChange={(motives) => change({ motives })}
        />
        {options.board && (
          <Toggle
            label="Accuse after a guess"
            about="Not only at the start of a turn"
            {...{ disabled }}
            checked={options.accuse_after_guess}
            onChange={(accuse_after_guess) => change({ accuse_after_guess })}
          />
        )}
        <Toggle
          label="Pass automatically"
          about="When you have nothing to show"
          {...{ disabled }}
          checked={options.auto_pass}
          onChange={(auto_pass) => change({ auto_pass })}
        />
        <Toggle
          label="Hints and odds"
          about="Anyone may ask for help"
          {...{ disabled }}
          checked={options.hints}
          onChange={(hints) => change({ hints })}
        />
      </div>
      {scene &&
        seats.map(
          (seat) => seat.setPick && <PiecePicker key={seat.name} set={scene.set} seats={seats} seat={seat} />,
        )}
      {viewing && scene && (
        <Sheet title={scene.set.name} wide onClose={() => setViewing(false)}>
          <Gallery set={scene.set} />
        </Sheet>
      )}
    </>
  );
}
