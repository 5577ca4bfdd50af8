import { useState } from "react";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { AddButton, Card, Lede, More } from "../forms/layout";
import { Words } from "../forms/lists";
import { Composer } from "../logic/Composer";
import { blanksIn } from "../logic/formulas";
import { type Filled, type Sentence, sentencesOf, wordsOf } from "../logic/sentences";
import { worldOf } from "../logic/world";
import { Prose } from "../prose/Prose";
import { addFact, addSentence, agents } from "./clues";
import { Grid } from "./Grid";
import { PagePicture } from "./PagePicture";
import styles from "./Whispers.module.css";

function AgentCard({ at }: { at: Spot }) {
  const { work } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const world = worldOf(work);
  const offered = sentencesOf(world).filter(({ words }) => blanksIn(words).length > 0);
  const own = work.entries("sentences").map(({ key, text }): Sentence => ({ words: key, formula: text }));
  const library = [...offered, ...own.filter(({ words }) => !offered.some((other) => other.words === words))];
  const add = ([clue]: Filled[]) => {
    if (!clue) return;
    addSentence(work, clue);
    addFact(at, wordsOf(clue));
  };
  const words = at.at("text").text.split(/\s+/).filter(Boolean).length;
  return (
    <Card
      at={at}
      title={`${at.key}’s card`}
      tools={<small className={styles.count}>{words} of 60 words</small>}
    >
      <Prose at={at.at("text")} label={`Text of ${at.key}’s card`} hideLabel />
      <AddButton onClick={() => setAdding(true)}>Add a clue for {at.key}</AddButton>
      {at.at("facts").isSet && <Words at={at.at("facts")} label="The facts that this card states" />}
      <More title="Picture" spots={[at.at("picture")]}>
        <PagePicture at={at.at("picture")} />
      </More>
      {isAdding && (
        <Composer
          title={`A clue for ${at.key}`}
          {...{ world, library }}
          onAdd={add}
          onClose={() => setAdding(false)}
        />
      )}
    </Card>
  );
}

export function Cards() {
  const { work } = useDesk();
  return (
    <div className={styles.beside}>
      <div className="stack">
        <Lede>
          Each passage in bold is a clue, and must keep its wording. Write what you like around it. No card
          may answer a question alone, and every card must be needed.
        </Lede>
        {agents.map((agent) => (
          <AgentCard key={agent} at={work.top.at("cards").at(agent)} />
        ))}
      </div>
      <Grid />
    </div>
  );
}
