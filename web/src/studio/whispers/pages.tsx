import { Trash2 } from "lucide-react";
import { IconButton } from "../../kit/Button";
import { listOf } from "../../kit/words";
import { useDesk } from "../editor/desk";
import { Front } from "../editor/Front";
import type { Spot } from "../files/spot";
import { Findings } from "../forms/Field";
import { asChoices, Line, Pick, Select } from "../forms/inputs";
import { AddButton, Card, Lede, More } from "../forms/layout";
import { withGaps } from "../logic/Composer";
import { Facts } from "../logic/Facts";
import { blanksIn } from "../logic/formulas";
import { Lists } from "../logic/Lists";
import logicStyles from "../logic/Logic.module.css";
import { sentencesOf } from "../logic/sentences";
import { optionsOf, TopicPick } from "../logic/TopicPick";
import { type World, worldOf } from "../logic/world";
import { Prose } from "../prose/Prose";
import { addSentence } from "./clues";
import { PagePicture } from "./PagePicture";

/** What players must be told for the logic to be fair, as a first draft. */
function summaryOf({ lists, unknowns }: World) {
  const members = lists.map(({ name, members }) => `Each ${name} is one of these: ${listOf(members)}.`);
  const distinct = unknowns
    .filter((each) => each.distinct)
    .map(
      ({ verb, is }) =>
        `No two ${verb.replace(/^was\b/, "were").replace(/^is\b/, "are")} the same ${is?.name}.`,
    );
  return [...members, ...distinct].join(" ");
}

export function Prologue() {
  const { work } = useDesk();
  const prologue = work.top.at("prologue");
  const epilogue = work.top.at("epilogue");
  const text = prologue.at("text");
  return (
    <>
      <Front />
      <Pick at={work.top.at("difficulty")} label="Difficulty" choices={asChoices(["1", "2", "3", "4"])} />
      <Prose at={text} label="Prologue" hint="Everyone reads this. It must name all that is in your lists." />
      <AddButton onClick={() => text.set(`${`${text.text.trim()}\n\n${summaryOf(worldOf(work))}`.trim()}\n`)}>
        Add the lists to the prologue
      </AddButton>
      <More
        title="A picture, and facts that everyone knows"
        spots={[prologue.at("picture"), prologue.at("rules")]}
      >
        <PagePicture at={prologue.at("picture")} />
        <Facts
          at={prologue.at("rules")}
          label="What the prologue tells everyone"
          hint="Say it in the text too."
          verb="Add a fact"
        />
      </More>
      <Prose at={epilogue.at("text")} label="Epilogue" />
    </>
  );
}

export function People() {
  return (
    <>
      <Lede>Click a name to change it everywhere. Keep times and seats in their order.</Lede>
      <Lists />
    </>
  );
}

function Question({ at, number }: { at: Spot; number: number }) {
  const world = worldOf(useDesk().work);
  return (
    <Card at={at} title={`Question ${number}`}>
      <Line at={at.at("ask")} label="Question" />
      <TopicPick question={at} />
      <Pick at={at.at("answer")} label="The right answer" choices={asChoices(optionsOf(at, world))} />
      <Prose
        at={at.at("solution")}
        label={`Explanation of answer ${number}`}
        hint="Optional. It is shown with the answer."
      />
    </Card>
  );
}

export function Questions() {
  const questions = useDesk().work.top.at("questions");
  return (
    <>
      {questions.items.map((at, place) => (
        <Question key={at.id} at={at} number={place + 1} />
      ))}
      {questions.items.length < 3 && (
        <AddButton onClick={() => questions.append({ ask: "Who did it?" })}>Add a question</AddButton>
      )}
    </>
  );
}

export function Sentences() {
  const { work } = useDesk();
  const used = work.names("sentences");
  const library = sentencesOf(worldOf(work)).filter(
    ({ words }) => blanksIn(words).length > 0 && !used.includes(words),
  );
  return (
    <>
      <Lede>
        Players choose among these when they whisper to a bot, and the grid suggests clues from them. Each
        clue adds its own. Add two or three that no card uses, as decoys. There may be 30.
      </Lede>
      <ul className={logicStyles.facts}>
        {work.entries("sentences").map((at) => (
          <li key={at.id} data-spot={at.id}>
            <span>
              {withGaps(at.key)}
              <Findings spot={at.id} />
            </span>
            <IconButton icon={Trash2} label={`Remove ${withGaps(at.key)}`} onClick={() => at.remove()} />
          </li>
        ))}
      </ul>
      <Select
        label="Add a sentence"
        none="Add a sentence…"
        choices={library.map(({ words }) => ({ value: words, label: withGaps(words) }))}
        value=""
        onChange={(chosen) => {
          for (const sentence of library) if (sentence.words === chosen) addSentence(work, sentence);
        }}
      />
    </>
  );
}
