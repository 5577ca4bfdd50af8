// Records, signatures and their matches.

import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Flag, Line, Pick } from "../forms/inputs";
import { Lede, Row } from "../forms/layout";
import { Pairs, Picks } from "../forms/lists";
import { Picture } from "../forms/Picture";
import { Paper } from "./Paper";
import { signatureChoices } from "./papers";

const recordKinds = [
  { value: "person", label: "A personal file" },
  { value: "questioning", label: "A transcript" },
  { value: "report", label: "A report" },
  { value: "picture", label: "A picture" },
];

const signatureKinds = [
  { value: "fingerprint", label: "Fingerprint" },
  { value: "dna", label: "DNA" },
  { value: "material", label: "Material" },
];

export function RecordForm({ at }: { at: Spot }) {
  return (
    <>
      <Lede>
        A record costs no time to read. It stays locked until another paper’s text has a link to it.
      </Lede>
      <Row>
        <Pick at={at.at("kind")} label="Kind" choices={recordKinds} />
        <Line at={at.at("title")} label="Title" placeholder={at.key} />
        <Picture at={at.at("picture")} label="Portrait or picture" />
      </Row>
      <Pairs at={at.at("facts")} label="Particulars" placeholder="Add one, such as Born or Address…" />
      <Paper at={at} />
    </>
  );
}

export function SignatureForm({ at }: { at: Spot }) {
  return (
    <>
      <Lede>
        A trace or a sample, which the team files when a paper’s text links to it. Two of one kind and source
        match.
      </Lede>
      <Line at={at.at("label")} label="What players see it called" />
      <Row>
        <Pick at={at.at("kind")} label="Kind" choices={signatureKinds} />
        <Line at={at.at("source")} label="Whose or what it really is" />
      </Row>
      <Line
        at={at.at("person")}
        label="Known to be taken from"
        placeholder="Only for a sample, such as prints on file"
      />
      <Flag at={at.at("held")} label="The police database has it from the start" />
    </>
  );
}

export function MatchForm({ at }: { at: Spot }) {
  const { work } = useDesk();
  return (
    <>
      <Lede>The team reads this when it has filed both signatures.</Lede>
      <Picks at={at.at("of")} label="The two signatures" choices={signatureChoices(work)} />
      <Row>
        <Line narrow at={at.at("points")} label="Points" placeholder="2" />
      </Row>
      <Paper at={at} />
    </>
  );
}
