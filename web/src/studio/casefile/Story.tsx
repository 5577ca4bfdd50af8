import { useDesk } from "../editor/desk";
import { asChoices, Line } from "../forms/inputs";
import { AddButton, Card, Lede, Row } from "../forms/layout";
import { Picks, Words } from "../forms/lists";
import { AddNamed, RenameButton } from "../forms/naming";

/** The cast and the timeline, of a case or of a campaign. */
export function Story() {
  const { work } = useDesk();
  const names = work.names("cast");
  return (
    <>
      <Lede>
        Optional, and never shown to players. Write down what is true, and the check tells you of any age,
        date or whereabouts that disagrees.
      </Lede>
      {work.kind === "case" && (
        <Line at={work.top.at("date")} label="The case’s first day" placeholder="Thursday 6 May 2021" />
      )}
      <h3>Cast</h3>
      {work.entries("cast").map((at) => (
        <Card
          key={at.id}
          at={at}
          title={at.key}
          tools={<RenameButton name={at.key} taken={names} />}
          onRemove={() => at.remove()}
        >
          <Row>
            <Line at={at.at("born")} label="Born" placeholder="4 May 1971" />
            <Line at={at.at("died")} label="Died" />
            <Line narrow at={at.at("height")} label="Height" />
            <Line narrow at={at.at("blood group")} label="Blood group" />
          </Row>
          <Words at={at.at("also")} label="Other names" />
          <Line at={at.at("note")} label="Notes for you" />
        </Card>
      ))}
      <AddNamed
        naming={{ label: "Name", taken: names }}
        onAdd={(name) => work.section("cast").at(name).set({})}
      >
        Add a person
      </AddNamed>
      <h3>Timeline</h3>
      {work.items("timeline").map((at, place) => (
        <Card key={at.id} at={at} title={`Event ${place + 1}`} onRemove={() => at.remove()}>
          <Row>
            <Line at={at.at("when")} label="When" placeholder="5 May 2021 21:00 to 23:30" />
            <Line at={at.at("where")} label="Where" />
          </Row>
          <Picks at={at.at("who")} label="Who" choices={asChoices(names)} />
          <Line at={at.at("what")} label="What happens" />
        </Card>
      ))}
      <AddButton
        onClick={() => work.section("timeline").append({ when: work.top.at("date").text || "1 May 2021" })}
      >
        Add an event
      </AddButton>
    </>
  );
}
