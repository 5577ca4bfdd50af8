import { Trash2 } from "lucide-react";
import { IconButton } from "../../kit/Button";
import { Toggle } from "../../kit/Fields";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Field, Findings } from "../forms/Field";
import { asChoices, Line, Pick, Select } from "../forms/inputs";
import { AddButton, More, Row } from "../forms/layout";
import { Picks, Words } from "../forms/lists";
import { blanksIn } from "../logic/formulas";
import { hasLogic, optionsOf, TopicPick } from "../logic/TopicPick";
import { listFor, topicsOf, type World, worldOf } from "../logic/world";
import { DeleteButton } from "./Paper";
import { paperChoices } from "./papers";

function Evidence({ at }: { at: Spot }) {
  const { work } = useDesk();
  // One flat list is one set.
  const isFlat = at.isSet && at.items.some(({ isList }) => !isList);
  const sets = isFlat ? [at] : at.items;
  return (
    <section className="stack" aria-label="Evidence" data-spot={at.id}>
      <h3>Evidence</h3>
      <p className="muted">Each set is enough by itself to give the answer, and spans two cards or more.</p>
      {sets.map((set, place) => (
        <Row key={set.id}>
          <Picks at={set} label={`Set ${place + 1}`} choices={paperChoices(work)} />
          <IconButton icon={Trash2} label={`Remove set ${place + 1}`} onClick={() => set.remove()} />
        </Row>
      ))}
      {!isFlat && <Findings spot={at.id} exactly />}
      <AddButton onClick={() => (isFlat ? at.set([at.texts, []]) : at.append([]))}>
        Add a set of evidence
      </AddButton>
    </section>
  );
}

function Blanks({ at, world }: { at: Spot; world: World }) {
  const blanks = blanksIn(at.at("fill in").text);
  const setFor = (key: string, place: number) => (value: string) => {
    const values = blanks.map((_, each) => (each === place ? value : (at.at(key).texts[each] ?? "")));
    at.at(key).set(values.some(Boolean) ? values : "");
    if (key === "about" && value) at.at("evidence").remove();
  };
  const names = world.lists.map(({ name }) => `<${name}>`).join(", ");
  return (
    <>
      <Line
        at={at.at("fill in")}
        label="The sentence"
        hint={`Write each gap as the name of a list: ${names}.`}
      />
      {blanks.map((blank, place) => {
        const list = listFor(world.lists, blank);
        const topics = topicsOf(world).flatMap(({ about, label, list: its }) =>
          about && its === list ? { value: about, label } : [],
        );
        return (
          <Row key={place}>
            <Field label={`The right ${blank}`} spot={`${at.at("answer").id}${place}\n`}>
              <Select
                label={`The right ${blank}`}
                choices={asChoices(list?.members ?? [])}
                value={at.at("answer").texts[place] ?? ""}
                onChange={setFor("answer", place)}
              />
            </Field>
            {topics.length > 0 && (
              <Field label="It asks" spot={`${at.at("about").id}${place}\n`}>
                <Select
                  label={`The ${blank} asks`}
                  choices={topics}
                  none="Nothing in the logic"
                  value={at.at("about").texts[place] ?? ""}
                  onChange={setFor("about", place)}
                />
              </Field>
            )}
          </Row>
        );
      })}
      <Findings spot={at.at("answer").id} exactly />
      <Findings spot={at.at("about").id} exactly />
    </>
  );
}

function Options({ at, world }: { at: Spot; world: World }) {
  return (
    <>
      {(world.unknowns.length > 0 || hasLogic(at)) && (
        <TopicPick question={at} none="Nothing in the logic: I list the evidence" />
      )}
      {!hasLogic(at) && <Words at={at.at("options")} label="Options" areNames placeholder="Add an option…" />}
      <Pick at={at.at("answer")} label="The right answer" choices={asChoices(optionsOf(at, world))} />
    </>
  );
}

export function Question({ at }: { at: Spot }) {
  const world = worldOf(useDesk().work);
  const isSentence = at.at("fill in").value !== undefined;
  const setSentence = (isOn: boolean) => {
    for (const key of ["options", "about", "answer"]) at.at(key).remove();
    at.at("fill in").set(isOn ? `It was <${world.lists[0]?.name}>.` : "");
  };
  return (
    <>
      <div className="row">
        <DeleteButton at={at} />
      </div>
      <Line at={at.at("ask")} label="Question" />
      {world.lists.length > 0 && (
        <Toggle
          label="Players fill in a sentence"
          about="Otherwise they pick an option."
          checked={isSentence}
          onChange={setSentence}
        />
      )}
      {isSentence ? <Blanks at={at} world={world} /> : <Options at={at} world={world} />}
      {(!hasLogic(at) || at.at("evidence").isSet) && <Evidence at={at.at("evidence")} />}
      <More title="Points and order" spots={[at.at("points"), at.at("part"), at.at("citations")]}>
        <Row>
          <Line narrow at={at.at("points")} label="Points" />
          <Line narrow at={at.at("citations")} label="Papers to cite" />
          <Line
            at={at.at("part")}
            label="Part of the report"
            placeholder="1. Later parts are hidden at first"
          />
        </Row>
      </More>
    </>
  );
}
