import { ArrowRight, RotateCcw, Shapes } from "lucide-react";
import { Button } from "../../kit/Button";
import { toastError } from "../../kit/Toasts";
import { WaitingForHost } from "../people/WaitingForHost";
import { BackToStudio } from "../room/BackToStudio";
import { afterTutorial, asksForNewCase, nextCase, withCase } from "../room/campaigns";
import { membersOf, useRoom } from "../room/context";

/** What the host can do once a game is over. */
export function AfterGameButtons() {
  const { room, catalog, box, info, hosting, request, send } = useRoom();
  if (!hosting) return <WaitingForHost to="choose what is next" />;
  if (room.trial_of) return <BackToStudio draft={room.trial_of} />;

  const campaign = room.campaigns.find(({ chapters }) => chapters.at(-1)?.table === room.table);
  const next = afterTutorial(box, room.options, catalog) ?? (campaign && nextCase(campaign, catalog));
  const repeats = box.caseOption !== undefined && !asksForNewCase(box, room.options);
  const goOn = async () => {
    const options = withCase(box, room.options, next?.id);
    await Promise.all([
      request({ type: "close_table" }),
      request({ type: "configure", game: room.game, options }),
    ]);
    // Friends gather in the lobby between cases, but a lone player has nobody to wait for.
    if (membersOf(room).length === 1) await request({ type: "start" });
  };
  return (
    <>
      {next && (
        <Button tone="primary" icon={ArrowRight} onClick={() => goOn().catch(toastError)}>
          Next case: {next.title}
        </Button>
      )}
      <Button tone={repeats ? "plain" : "primary"} icon={RotateCcw} onClick={() => send({ type: "start" })}>
        {repeats
          ? "Play this case again"
          : box.generatesCases
            ? "Another new case"
            : info.one_team
              ? "Play again"
              : "Rematch"}
      </Button>
      <Button icon={Shapes} onClick={() => send({ type: "close_table" })}>
        Play something else
      </Button>
    </>
  );
}
