import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Line } from "../forms/inputs";
import { Lede, Row } from "../forms/layout";
import { Picks, Words } from "../forms/lists";
import { Picture } from "../forms/Picture";
import { Gate, Paper } from "./Paper";
import { paperChoices, spokenLines } from "./papers";

export function WitnessForm({ at }: { at: Spot }) {
  return (
    <>
      <Lede>
        Players may challenge any line that a witness speaks. Give them lines with the Speech button of any
        text.
      </Lede>
      <Row>
        <Line narrow at={at.at("tries")} label="Misses allowed" placeholder="2" />
        <Picture at={at.at("picture")} label="Portrait" />
      </Row>
      <Words at={at.at("speaks as")} label="Other names at the start of their lines" />
      <Words at={at.at("replies")} label="Replies to each miss in turn" />
      <Gate at={at} />
    </>
  );
}

export function ConfrontationForm({ at }: { at: Spot }) {
  const { work } = useDesk();
  const lines = spokenLines(work);
  return (
    <>
      <Lede>The team reads this when it puts the right paper against a witness’s lie.</Lede>
      <Picks
        at={at.at("line")}
        label="The lie"
        hint={
          lines.length === 0
            ? "No witness has said anything yet. Give one a line, with Speech in any text."
            : undefined
        }
        choices={lines}
      />
      <Picks at={at.at("with")} label="Any of these papers contradicts it" choices={paperChoices(work)} />
      <Paper at={at} label="What they say then" />
    </>
  );
}
