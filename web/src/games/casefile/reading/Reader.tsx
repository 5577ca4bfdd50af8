import { ArrowLeft, BellDot, ClipboardPen, MapIcon } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "../../../kit/Button";
import { focusIsLost } from "../../../kit/focus";
import { Tip } from "../../../kit/Tip";
import { Choices } from "../board/Offers";
import { useCasefile } from "../context";
import { type Document, keyOf } from "../dossier";
import type { Page } from "../navigation";
import { Ending } from "../report/Ending";
import { Scroller } from "../Scroller";
import { Card } from "./Card";
import { Introduction } from "./Introduction";
import { NewCardButton } from "./NewCardButton";

/** Brings the card that was asked for, or the first match in it, into view. */
function useTurnTo(key: string | undefined, visible: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const turned = useRef<string>(undefined);
  useEffect(() => {
    if (!visible || turned.current === key) return;
    turned.current = key;
    const cards = [...(scroller.current?.querySelectorAll<HTMLElement>("[data-source]") ?? [])];
    const card = cards.find(({ dataset }) => dataset.source === key);
    const mark = card?.querySelector("mark");
    if (mark) mark.scrollIntoView({ block: "center" });
    else scroller.current?.scrollTo({ top: card && card !== cards[0] ? card.offsetTop - 12 : 0 });
    // A pane holds the focus only until there is a card to give it to.
    if (focusIsLost() || document.activeElement?.contains(scroller.current))
      card?.focus({ preventScroll: true });
  }, [key, visible]);
  return scroller;
}

function OlderPage({ page }: { page: Page }) {
  const { dossier, go } = useCasefile();
  const scroller = useTurnTo(page.key, go.shows("reader"));
  const document = dossier.documents.get(page.key);
  const lead = document?.paper.lead;
  const sides =
    document && lead !== undefined
      ? [`${lead}`, `${lead} back`].map((name) => dossier.documents.get(keyOf(document.caseTitle, name)))
      : [document];
  return (
    <Scroller ref={scroller}>
      <div className="row">
        <Button icon={ArrowLeft} onClick={go.back}>
          Back
        </Button>
        <Button
          tone={go.behind ? "primary" : "quiet"}
          icon={go.behind ? BellDot : undefined}
          onClick={go.toLatest}
        >
          {go.behind ? "A new card is out" : dossier.judged ? "The epilogue" : "The latest card"}
        </Button>
      </div>
      {sides.map(
        (side, at) =>
          side && (
            <Card key={side.key} document={side} marked={page.marked} under={sides[at - 1]?.paper.title} />
          ),
      )}
    </Scroller>
  );
}

function Spread({ spread }: { spread: Document[] }) {
  const { scene, dossier, go } = useCasefile();
  const scroller = useTurnTo(go.latest.newest, go.shows("reader"));
  const opening = spread[0]?.paper.kind === "briefing";
  return (
    <Scroller ref={scroller}>
      {opening && <Introduction />}
      {spread.map((document, at) => (
        <Card
          key={document.key}
          document={document}
          under={spread[at - 1]?.paper.title ?? (opening ? scene.title : undefined)}
        />
      ))}
      {go.behind ? <NewCardButton /> : <Choices />}
      {!opening && <Tip id="clipping">Select any words on a card to pin them or put them in the notes.</Tip>}
      {!go.wide && (
        <Button
          tone="primary"
          icon={dossier.report ? ClipboardPen : MapIcon}
          onClick={() => go.toPane("board")}
        >
          {dossier.report ? "To the final report" : "To the board"}
        </Button>
      )}
    </Scroller>
  );
}

export function Reader() {
  const { dossier, go } = useCasefile();
  if (go.page) return <OlderPage key={JSON.stringify(go.page)} page={go.page} />;
  return dossier.judged ? <Ending judged={dossier.judged} /> : <Spread spread={go.latest.spread} />;
}
