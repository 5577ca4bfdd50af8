// What belongs to the case as a whole.

import { useDesk } from "../editor/desk";
import { Front } from "../editor/Front";
import type { Spot } from "../files/spot";
import { Flag, Line } from "../forms/inputs";
import { Card, Lede, More, Row } from "../forms/layout";
import { Pairs } from "../forms/lists";
import { AddNamed, RenameButton } from "../forms/naming";
import { Facts } from "../logic/Facts";
import { Lists } from "../logic/Lists";
import { Condition, Gate, Paper } from "./Paper";
import { Text } from "./Text";

export function Opening() {
  const { work } = useDesk();
  const { top } = work;
  return (
    <>
      <Front />
      <Paper at={work.section("briefing")} label="Briefing" hint="The first thing that the team reads." />
      <h3>Time and points</h3>
      <Lede>
        A day has eight working hours, and going to another place takes one. There must be more leads than a
        team can follow, or a choice between two. A main answer earns 5 points, and a match 2.
      </Lede>
      <Row>
        <Line narrow at={top.at("days")} label="Days" />
        <Line narrow at={top.at("pass mark")} label="Pass mark" />
        <Line narrow at={top.at("stress limit")} label="Stress limit" />
        <Line narrow at={top.at("authority")} label="Authority" />
      </Row>
      <More title="Hours, places and citations" spots={[top.at("places"), top.at("citations")]}>
        <Row>
          <Line narrow at={top.at("day starts")} label="Day starts" placeholder="8" />
          <Line narrow at={top.at("day ends")} label="Day ends" placeholder="16" />
          <Line narrow at={top.at("travel hours")} label="Travel hours" placeholder="1" />
        </Row>
        <Line
          at={top.at("citations")}
          label="Papers that a team may cite for each main answer"
          hint="With this, a right answer earns 2 points, and its proof 3 more."
        />
        <Row>
          {["headquarters", "station", "laboratory", "court", "field"].map((place) => (
            <Line key={place} at={top.at("places").at(place)} label={`Name for the ${place}`} />
          ))}
        </Row>
      </More>
    </>
  );
}

export function Logic() {
  const { work } = useDesk();
  return (
    <>
      <Lede>
        Optional. With logic, the studio proves that your papers force each answer, and any sound proof from
        players is accepted. List your people and things, and what there is to find out. Then say on each
        paper what it shows, and on each question what it asks.
      </Lede>
      <Lists />
      {work.entries("unknowns").length > 0 && (
        <Facts at={work.section("rules")} label="What everyone knows from the start" verb="Add a rule" />
      )}
    </>
  );
}

export function SpecialRules() {
  const { work } = useDesk();
  const tokens = work.names("tokens");
  return (
    <>
      <Text
        at={work.section("special rules")}
        label="Special rules"
        hint="Optional. Players read these with the briefing."
      />
      {work.entries("tokens").map((at) => (
        <Card
          key={at.id}
          at={at}
          title={at.key}
          tools={<RenameButton name={at.key} taken={tokens} />}
          onRemove={() => at.remove()}
        >
          <Row>
            <Line narrow at={at.at("starts")} label="At the start" />
            <Line narrow at={at.at("most")} label="At most" />
          </Row>
        </Card>
      ))}
      <AddNamed
        naming={{ label: "Name", taken: tokens }}
        onAdd={(name) => work.section("tokens").at(name).set({ starts: 1, most: 3 })}
      >
        Add a token of your own
      </AddNamed>
      <Pairs
        at={work.section("lookups")}
        label="General knowledge"
        hint="A text can link to each of these notes."
        placeholder="Add a phrase…"
      />
    </>
  );
}

export function ActionForm({ at }: { at: Spot }) {
  return (
    <>
      <Line at={at.at("offer")} label="What is offered" />
      <Paper at={at} />
      <Gate at={at} />
      <Flag at={at.at("daily")} label="It can be done once a day" hint="Otherwise once in the case." />
    </>
  );
}

export function EventForm({ at }: { at: Spot }) {
  return (
    <>
      <Lede>It happens as soon as all of its conditions hold.</Lede>
      <Condition at={at.at("when")} />
      <Paper at={at} />
      <Flag at={at.at("daily")} label="It can happen each day" />
    </>
  );
}
