// The parts that every kind of paper has.

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../kit/Button";
import { toast } from "../../kit/Toasts";
import { useDesk } from "../editor/desk";
import { forgetPapers } from "../files/renaming";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import { Line, Pick } from "../forms/inputs";
import { More, Row } from "../forms/layout";
import { Picks, Words } from "../forms/lists";
import { RenameButton } from "../forms/naming";
import { Facts } from "../logic/Facts";
import { amountChoices, leadChoices, pageId, paperChoices, placeChoices, recordChoices } from "./papers";
import { Text } from "./Text";

export function Paper({ at, label = "Text", hint }: { at: Spot; label?: string; hint?: string }) {
  const { work } = useDesk();
  const leads = leadChoices(work);
  const readable = [...leads, ...recordChoices(work)];
  const rarer = ["choose", "read", "closes", "gain", "lose", "plot"].map((key) => at.at(key));
  const side = at.key === "back" ? " (back)" : "";
  return (
    <>
      <Text at={at.at("text")} label={label} hint={hint} />
      <Picks at={at.at("opens")} label={`Opens these leads${side}`} choices={leads} />
      {work.entries("unknowns").length > 0 && (
        <Facts at={at.at("shows")} label={`What it shows to be true${side}`} verb="Add a fact" />
      )}
      <More title={`A choice, tokens and other effects${side}`} spots={rarer}>
        <Picks
          at={at.at("choose")}
          label="Forces a choice between"
          hint="The team reads one of these, and loses the others for good."
          choices={readable}
        />
        <Picks at={at.at("read")} label="Makes the team read at once" choices={readable} />
        <Picks at={at.at("closes")} label="Closes these leads for good" choices={leads} />
        <Picks at={at.at("gain")} label="The team gains" choices={amountChoices(work, { hours: false })} />
        <Picks at={at.at("lose")} label="The team loses" choices={amountChoices(work, { hours: true })} />
        <Words at={at.at("plot")} label="Sends plot cards to a later case" />
      </More>
    </>
  );
}

export function Condition({ at }: { at: Spot }) {
  const { work } = useDesk();
  const papers = paperChoices(work);
  return (
    <>
      <Picks at={at.at("seen")} label="Only once the team has read" choices={papers} />
      <Picks at={at.at("unseen")} label="Only while it has not read" choices={papers} />
      <Row>
        <Line narrow at={at.at("from day")} label="From day" />
        <Line narrow at={at.at("to day")} label="To day" />
        <Line narrow at={at.at("from hour")} label="From hour" />
        <Line narrow at={at.at("before hour")} label="Before hour" />
        <Pick at={at.at("at")} label="Only at" choices={placeChoices(work)} none="Any place" />
      </Row>
    </>
  );
}

/** What stands between the team and a lead, an action or a witness. */
export function Gate({ at }: { at: Spot }) {
  const { work } = useDesk();
  return (
    <More title="Costs and conditions" spots={[at.at("costs"), at.at("needs")]}>
      <Picks at={at.at("costs")} label="It costs" choices={amountChoices(work, { hours: true })} />
      <Condition at={at.at("needs")} />
      <Line at={at.at("otherwise")} label="Why they must wait" />
    </More>
  );
}

export function deletePaper(work: Work, at: Spot, names = [at.key, `${at.key} back`]) {
  at.remove();
  const paths = work.parts.map(({ file }) => file);
  work.change((files) => forgetPapers(files, paths, names));
}

export function DeleteButton({ at }: { at: Spot }) {
  const { work } = useDesk();
  const remove = () => {
    deletePaper(work, at);
    toast("Deleted. Undo brings it back.");
  };
  return (
    <Button tone="quiet" icon={Trash2} onClick={remove}>
      Delete
    </Button>
  );
}

/** The tools at the top of a page about one named thing. */
export function Named({ at, section, children }: { at: Spot; section: string; children: ReactNode }) {
  const { work, goTo } = useDesk();
  return (
    <>
      <div className="row">
        <RenameButton
          withWord
          name={at.key}
          taken={[...work.names(section), ...paperChoices(work).map(({ value }) => value)]}
          onRenamed={(name) => goTo(pageId(section, name))}
        />
        <DeleteButton at={at} />
      </div>
      {children}
    </>
  );
}
