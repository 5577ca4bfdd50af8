import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../kit/Button";
import { capitalised } from "../../kit/words";
import { useDesk } from "../editor/desk";
import { escaped, renameList } from "../files/renaming";
import { Findings } from "../forms/Field";
import { AddButton, Card } from "../forms/layout";
import { Words } from "../forms/lists";
import { AddNamed, NameSheet } from "../forms/naming";
import { blanksIn } from "./formulas";
import styles from "./Logic.module.css";
import { UnknownSheet } from "./UnknownSheet";
import { describeUnknown, type List, listFor, type Unknown, worldOf } from "./world";

const withoutBrackets = (name: string) => name.replace(/[<>]/g, "");

/** A case's lists, and what is to be found out about them. */
export function Lists() {
  const { work } = useDesk();
  const world = worldOf(work);
  const [isAdding, setAdding] = useState(false);
  const [renaming, setRenaming] = useState<string>();
  const naming = { label: "What is one of them? Such as: drink, seat, hat", taken: work.names("sets") };

  const removeUnknown = ({ name, spot }: Unknown) => {
    const mention = new RegExp(`(^|[(,=<>] ?|['"]| (and|or|not) )${escaped(name)}($|['"(),]| [!=<>])`);
    for (const sentence of work.entries("sentences")) if (mention.test(sentence.text)) sentence.remove();
    spot.remove();
  };
  const removeList = (list: List) => {
    for (const unknown of world.unknowns)
      if (unknown.of === list || unknown.is === list) removeUnknown(unknown);
    for (const sentence of work.entries("sentences"))
      if (blanksIn(sentence.key).some((name) => listFor(world.lists, name) === list)) sentence.remove();
    list.spot.remove();
  };

  return (
    <>
      {world.lists.map((list) => (
        <Card
          key={list.name}
          at={list.spot.at("")}
          title={capitalised(list.name)}
          tools={
            <IconButton
              icon={Pencil}
              label={`Rename the list ${list.name}`}
              onClick={() => setRenaming(list.name)}
            />
          }
          onRemove={() => removeList(list)}
        >
          <Words
            at={list.spot}
            label={`Each ${list.name}`}
            hideLabel
            areNames
            placeholder={`Add a ${list.name}…`}
          />
        </Card>
      ))}
      <AddNamed naming={naming} onAdd={(name) => work.section("sets").at(withoutBrackets(name)).set([])}>
        Add a list
      </AddNamed>

      <h3>What there is to find out</h3>
      <ul className={styles.facts}>
        {work.entries("unknowns").map((spot) => {
          const unknown = world.unknowns.find(({ name }) => name === spot.key);
          const words = unknown ? describeUnknown(unknown) : spot.key;
          return (
            <li key={spot.id} data-spot={spot.id}>
              <span dir="auto">
                {words}
                <Findings spot={spot.id} />
              </span>
              <IconButton
                icon={Trash2}
                label={`Remove ${words}`}
                onClick={() => (unknown ? removeUnknown(unknown) : spot.remove())}
              />
            </li>
          );
        })}
      </ul>
      {world.lists.length > 0 && (
        <AddButton onClick={() => setAdding(true)}>Add something to find out</AddButton>
      )}
      {renaming && (
        <NameSheet
          title="Rename"
          verb="Rename"
          first={renaming}
          {...naming}
          onName={(name) =>
            work.change((files) => renameList(files, work.folder, renaming, withoutBrackets(name)))
          }
          onClose={() => setRenaming(undefined)}
        />
      )}
      {isAdding && <UnknownSheet world={world} onClose={() => setAdding(false)} />}
    </>
  );
}
