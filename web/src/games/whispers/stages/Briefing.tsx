import { ArrowDown } from "lucide-react";
import { useRef } from "react";
import { Button } from "../../../kit/Button";
import { useWide } from "../../../kit/hooks";
import { Tip } from "../../../kit/Tip";
import { useWhispers } from "../context";
import { OwnCard, Prologue } from "../Papers";
import { groupCases } from "../setup/caseGroups";
import { Introduction } from "../setup/Introduction";
import { PhoneDiagram, ReadyButton } from "./parts";
import { Task } from "./Task";

export function Briefing() {
  const { scene, view, works } = useWhispers();
  const wide = useWide();
  const card = useRef<HTMLDivElement>(null);
  // Someone who plays alone has skipped the lobby, where a campaign is introduced.
  const story = groupCases(works).find(({ cases }) => cases[0]?.title === scene.title)?.story;
  return (
    <Task
      title="Your briefing"
      about="Read the prologue, then your secret card."
      foot={
        <>
          {/* A phone has the card out of sight, below the prologue. */}
          {!wide && view.question && (
            <Button icon={ArrowDown} onClick={() => card.current?.scrollIntoView()}>
              My card
            </Button>
          )}
          <ReadyButton>I have read my card</ReadyButton>
        </>
      }
    >
      <Tip id="whispers.briefing">
        No card solves the case alone. You will pass clues round from memory, in four rounds, and then each
        answer three questions. Bold words and pictures matter most.
      </Tip>
      {story && <Introduction story={story} />}
      <Prologue />
      {!wide && (
        <div ref={card}>
          <OwnCard />
        </div>
      )}
      <PhoneDiagram />
    </Task>
  );
}
