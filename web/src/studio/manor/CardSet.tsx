import { Trash2 } from "lucide-react";
import { IconButton } from "../../kit/Button";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Field, Findings } from "../forms/Field";
import formStyles from "../forms/Forms.module.css";
import { Colour, Line } from "../forms/inputs";
import { Lede, Row } from "../forms/layout";
import { Adder } from "../forms/lists";
import { Picture } from "../forms/Picture";
import { useTyping } from "../forms/useTyping";
import styles from "./Manor.module.css";

const colours = [
  ["ground", "Ground", "#1c3a30"],
  ["corridor", "Corridors", "#dccda6"],
  ["wall", "Walls", "#2a1f22"],
  ["accent", "Doors", "#d9a233"],
] as const;

export function SetFront() {
  const { work } = useDesk();
  return (
    <>
      <Line at={work.titleSpot} label="Title" />
      <Line at={work.top.at("blurb")} label="One line about it" />
      <h3>Colours of the board</h3>
      <Row>
        {colours.map(([key, label, usual]) => (
          <Colour key={key} at={work.top.at("theme").at(key)} label={label} usual={usual} />
        ))}
      </Row>
    </>
  );
}

/** A card is only its name until it is given anything more. */
function CardFace({ at, label, isRoom }: { at: Spot; label: string; isRoom: boolean }) {
  const nameSpot = at.isMap ? at.at("name") : at;
  const [name, type] = useTyping(at.id, nameSpot.text, (typed) => nameSpot.set(typed.trim()));
  const setPicture = (picture: string) =>
    at.isMap ? at.at("picture").set(picture) : at.set({ name, picture });
  return (
    <li className={styles.card}>
      <Picture at={at.at("picture")} label={`Picture of ${name}`} hideLabel onChange={setPicture} />
      <Field label={label} spot={at.isMap ? nameSpot.id : at.id}>
        <input
          className={formStyles.input}
          aria-label={label}
          dir="auto"
          value={name}
          onChange={({ target }) => type(target.value)}
        />
        {at.isMap && <Findings spot={at.id} exactly />}
      </Field>
      {isRoom && at.isMap && <Colour at={at.at("floor")} label="Floor" usual="#e9e0c8" />}
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => at.remove()} />
    </li>
  );
}

export function CardList({ at, one, advice }: { at: Spot; one: string; advice: string }) {
  const isRoom = one === "Room";
  return (
    <>
      <Lede>{advice} A card with no picture shows its initials.</Lede>
      <ul className="stack">
        {at.items.map((card, place) => (
          <CardFace
            key={card.id}
            at={card}
            label={`${one} ${isRoom ? String.fromCharCode(65 + place) : place + 1}`}
            isRoom={isRoom}
          />
        ))}
      </ul>
      <Adder
        id={at.id}
        label={one}
        placeholder={`Add a ${one.toLowerCase()}…`}
        onAdd={(name) => at.append({ name })}
      />
    </>
  );
}
