import { useDesk } from "../editor/desk";
import { Pick } from "../forms/inputs";
import { AddButton, Card, Lede, More } from "../forms/layout";
import { Picks } from "../forms/lists";
import { paperChoices } from "./papers";
import { Text } from "./Text";

const outcomes = [
  { value: "passed", label: "A team that passed" },
  { value: "failed", label: "A team that failed" },
];

export function Endings() {
  const { work } = useDesk();
  const questions = [...work.entries("questions"), ...work.entries("additional questions")].map(
    (question) => ({
      value: question.key,
      label: question.at("ask").text,
    }),
  );
  return (
    <>
      <Lede>Players read every epilogue that fits their game, in order.</Lede>
      {work.items("epilogues").map((at, place) => (
        <Card key={at.id} at={at} title={`Epilogue ${place + 1}`} onRemove={() => at.remove()}>
          <Pick at={at.at("outcome")} label="It is for" choices={outcomes} none="Any team" />
          <Text at={at.at("text")} label={`Text of epilogue ${place + 1}`} hideLabel isEnding />
          <More title="Only if…" spots={["right", "wrong", "seen", "unseen"].map((key) => at.at(key))}>
            <Picks at={at.at("right")} label="They got these right" choices={questions} />
            <Picks at={at.at("wrong")} label="They got these wrong" choices={questions} />
            <Picks at={at.at("seen")} label="They read" choices={paperChoices(work)} />
            <Picks at={at.at("unseen")} label="They never read" choices={paperChoices(work)} />
          </More>
        </Card>
      ))}
      <AddButton onClick={() => work.section("epilogues").append({ text: "TODO\n" })}>
        Add an epilogue
      </AddButton>
      <Text
        at={work.section("debrief")}
        label="Debrief"
        hint="What really happened, with links to the papers that show it."
        isEnding
      />
      <Text
        at={work.section("recap")}
        label="Recap"
        hint="Optional: what a team should remember in a later case."
        isEnding
      />
    </>
  );
}
