import { ClipboardCheck, Eye, Footprints, Share2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Block, Judged } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { copy } from "../../../kit/clipboard";
import { EndButtons } from "../../../kit/EndButtons";
import { Confirm } from "../../../kit/Sheet";
import { toast } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import { keyOf } from "../dossier";
import { DocumentRow } from "../files/DocumentRow";
import { ReplaySheet } from "../plan/ReplaySheet";
import { Rows } from "../Row";
import card from "../reading/Card.module.css";
import { Prose } from "../reading/Prose";
import { Scroller } from "../Scroller";
import { pointsOf } from "../wording";
import { dailyResult } from "./dailyResult";
import styles from "./Report.module.css";

function Chapter({ label, title, text }: { label: string; title: string; text: Block[] }) {
  const { scene } = useCasefile();
  return (
    <article className={card.card} data-source="">
      <header>
        <p className="eyebrow">{label}</p>
        <h2>{title}</h2>
      </header>
      <Prose text={text} caseTitle={scene.title} />
    </article>
  );
}

/** This is drawn while its pane is hidden, and Firefox would then show it scrolled to its foot. */
function useOpensAtTop(shown: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const opened = useRef(false);
  useEffect(() => {
    if (shown && !opened.current) scroller.current?.scrollTo({ top: 0 });
    opened.current ||= shown;
  }, [shown]);
  return scroller;
}

function DailyResult({ verdict }: { verdict: Judged["verdict"] }) {
  const { scene, events } = useCasefile();
  const result = dailyResult(scene, verdict, events);
  const share = async () =>
    toast((await copy(result)) ? "Copied. It gives nothing away." : "Select the result, and copy it.");
  return (
    <>
      <p className={styles.daily}>{result}</p>
      <Button icon={Share2} onClick={share}>
        Copy your result
      </Button>
    </>
  );
}

export function Ending({ judged: { verdict, epilogue, debrief } }: { judged: Judged }) {
  const { scene, dossier, go, spoilers, askForSpoilers, afterwards } = useCasefile();
  const [asking, setAsking] = useState(false);
  const [replaying, setReplaying] = useState(false);
  const replay = () => {
    setReplaying(true);
    if (!spoilers) askForSpoilers();
  };
  const scroller = useOpensAtTop(go.shows("reader"));
  const truth = debrief ?? spoilers?.debrief;
  const unread = spoilers?.unread.flatMap(
    ({ name }) => dossier.documents.get(keyOf(scene.title, name)) ?? [],
  );
  return (
    <Scroller ref={scroller}>
      <div className={styles.verdict} data-passed={verdict.passed}>
        <h2>{verdict.passed ? "Case solved" : "Case unsolved"}</h2>
        <p>
          {pointsOf(verdict.score)}, with {scene.pass_mark} to pass
        </p>
        {scene.case_of_the_day && <DailyResult verdict={verdict} />}
        {!go.wide && (
          <Button icon={ClipboardCheck} onClick={() => go.toPane("board")}>
            See the marks
          </Button>
        )}
      </div>
      <Chapter label={scene.title} title="Epilogue" text={epilogue} />
      {truth && <Chapter label="Debrief" title="What really happened" text={truth} />}
      <EndButtons>
        {afterwards}
        {scene.has_replay && truth && (
          <Button icon={Footprints} onClick={replay}>
            Replay what happened
          </Button>
        )}
        {!spoilers && (
          <Button icon={Eye} onClick={() => setAsking(true)}>
            Show spoilers
          </Button>
        )}
      </EndButtons>
      {unread && (
        <Rows heading="What you never read">
          {unread.map((document) => (
            <DocumentRow key={document.key} document={document} />
          ))}
        </Rows>
      )}
      {replaying && spoilers?.replay && (
        <ReplaySheet replay={spoilers.replay} onClose={() => setReplaying(false)} />
      )}
      {asking && (
        <Confirm
          title="Show spoilers?"
          verb="Show them"
          onConfirm={askForSpoilers}
          onClose={() => setAsking(false)}
        >
          <p>
            This device will show every answer, and every card that you missed. Leave them if you might play
            this case again.
          </p>
        </Confirm>
      )}
    </Scroller>
  );
}
