import { Hash, Play } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import { toast } from "../../kit/Toasts";
import { capitalised } from "../../kit/words";
import { useDesk } from "../editor/desk";
import { renumberLead } from "../files/renaming";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import { Line, Pick } from "../forms/inputs";
import { AddButton, Card, Row } from "../forms/layout";
import { NameSheet } from "../forms/naming";
import { DeleteButton, deletePaper, Gate, Paper } from "./Paper";
import { pageId, placeChoices } from "./papers";

const skills = ["perception", "questioning", "research", "technology"].map((value) => ({
  value,
  label: capitalised(value),
}));

/** Gives its number. */
export function addLead(work: Work, title: string) {
  const number = `${Math.max(0, ...work.names("leads").map(Number).filter(Number.isFinite)) + 1}`;
  work.section("leads").at(number).set({ title, hours: 1, text: "TODO\n" });
  return number;
}

function Back({ at }: { at: Spot }) {
  const { work } = useDesk();
  const back = at.at("back");
  if (back.value === undefined) {
    const add = () => back.set({ skill: "perception", offer: "Look more closely.", text: "TODO\n" });
    return <AddButton onClick={add}>Add a back, for a team that digs deeper</AddButton>;
  }
  const setSkill = (skill: string) => {
    back.at("skill").set(skill);
    if (!skill) back.at("offer").remove();
  };
  return (
    <Card at={back} title="The back" onRemove={() => deletePaper(work, back, [`${at.key} back`])}>
      <Row>
        <Pick
          at={back.at("skill")}
          label="Skill token to spend"
          choices={skills}
          none="None: it is free"
          onChange={setSkill}
        />
        {back.at("skill").isSet && <Line at={back.at("offer")} label="What is offered" />}
      </Row>
      <Paper at={back} label="Text of the back" />
    </Card>
  );
}

export function Lead({ at }: { at: Spot }) {
  const { work, play, goTo } = useDesk();
  const [isRenumbering, setRenumbering] = useState(false);
  const renumber = (number: string) => {
    if (!/^[1-9]\d{0,3}$/.test(number)) return toast("A lead’s number is from 1 to 9999.");
    work.change((files) => renumberLead(files, work.folder, at.key, number));
    goTo(pageId("leads", number));
  };
  return (
    <>
      <div className="row">
        <Button icon={Play} onClick={() => play(at.key)}>
          Play from here
        </Button>
        <Button tone="quiet" icon={Hash} onClick={() => setRenumbering(true)}>
          Renumber
        </Button>
        <DeleteButton at={at} />
      </div>
      <Line
        at={at.at("title")}
        label="Title"
        hint="Beforehand, the team sees this, the place, and how long leads there usually take."
      />
      <Row>
        <Pick at={at.at("place")} label="Place" choices={placeChoices(work)} none="Anywhere" />
        <Line narrow at={at.at("hours")} label="Hours" />
      </Row>
      <Paper at={at} />
      <Gate at={at} />
      <Line at={at.at("hint")} label="Hint" placeholder="Optional: a nudge towards this lead" />
      <Back at={at} />
      {isRenumbering && (
        <NameSheet
          title="Renumber"
          label="New number"
          verb="Renumber"
          first={at.key}
          taken={work.names("leads")}
          onName={renumber}
          onClose={() => setRenumbering(false)}
        />
      )}
    </>
  );
}
