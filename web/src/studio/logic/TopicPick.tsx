import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Field, Findings } from "../forms/Field";
import { Select } from "../forms/inputs";
import { type Topic, topicsOf, type World, worldOf } from "./world";

export const hasLogic = (question: Spot) => question.at("about").isSet || question.at("options").isMap;

function topicOf(question: Spot, topics: Topic[]) {
  const [first] = question.at("options").entries;
  return topics.find(({ about, options }) =>
    first
      ? options?.get(first.key) === first.text
      : about !== undefined && about === question.at("about").text,
  );
}

/** A formula of the writer's own, such as `served(drugged)`, is worth what its outermost unknown is. */
function listAskedAbout(world: World, about: string) {
  return world.unknowns.find(({ name }) => name === about.split("(")[0]?.trim())?.is;
}

export function optionsOf(question: Spot, world: World): string[] {
  const options = question.at("options");
  if (options.isSet) return options.isMap ? options.entries.map(({ key }) => key) : options.texts;
  const list = topicOf(question, topicsOf(world))?.list ?? listAskedAbout(world, question.at("about").text);
  return list?.members ?? [];
}

/** Ties a question to the case's logic, or with `none` frees it. */
export function TopicPick({ question, none }: { question: Spot; none?: string }) {
  const world = worldOf(useDesk().work);
  const topics = topicsOf(world);
  const own = hasLogic(question) ? question.at("about").text || "A formula for each option" : "";
  const choose = (label: string) => {
    const topic = topics.find((each) => each.label === label);
    if (label === own) return;
    question.at("about").set(topic?.about ?? "");
    question.at("options").set(topic ? (topic.options ?? "") : optionsOf(question, world));
    if (!topic) return;
    question.at("evidence").remove();
    if (!topic.list.members.includes(question.at("answer").text)) question.at("answer").remove();
  };
  return (
    <Field label="It asks" spot={question.at("about").id}>
      <Select
        label="It asks"
        choices={topics.map(({ label }) => ({ value: label, label }))}
        value={topicOf(question, topics)?.label ?? own}
        none={none}
        onChange={choose}
      />
      {hasLogic(question) && <Findings spot={question.at("options").id} />}
    </Field>
  );
}
