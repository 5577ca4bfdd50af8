import { Layers, NotebookPen, ScrollText } from "lucide-react";
import { type CSSProperties, lazy, Suspense, useEffect, useState } from "react";
import { Commentary } from "../../kit/Commentary";
import { Drawers } from "../../kit/Drawers";
import type { TableProps } from "../../kit/game";
import { namesAt } from "../../kit/naming";
import { Tabletop } from "../../kit/Tabletop";
import { tell } from "./commentary";
import { type Tangle, TangleTable, useTangle } from "./context";
import { Glossary } from "./Glossary";
import { Log } from "./Log";
import { Notebook } from "./Notebook";
import { Players } from "./Players";
import { afterTap, noPlan, type Plan, pictureOf } from "./plan";
import { Briefing } from "./stage/Briefing";
import { Ending } from "./stage/Ending";
import { Flash } from "./stage/Flash";
import { Stage } from "./stage/Stage";
import styles from "./Table.module.css";
import { Board } from "./web/Board";
import { boundsOf } from "./web/geometry";

const ReviewPage = lazy(() => import("./review/ReviewPage"));

/** A plan lasts until something happens, or Escape is pressed. */
function usePlan(): [Plan, (plan: Plan) => void] {
  const moment = useTangle().events.length;
  const [held, setHeld] = useState({ moment, plan: noPlan });
  useEffect(() => {
    const drop = ({ key }: KeyboardEvent) => key === "Escape" && setHeld({ moment: 0, plan: noPlan });
    window.addEventListener("keydown", drop);
    return () => window.removeEventListener("keydown", drop);
  }, []);
  return [held.moment === moment ? held.plan : noPlan, (plan) => setHeld({ moment, plan })];
}

function Play() {
  const { view } = useTangle();
  const [plan, setPlan] = usePlan();
  const picture = pictureOf(view, plan);
  return (
    <>
      <Players />
      <Board
        picture={picture}
        before={picture.preview ? view.chains : undefined}
        onPick={(spot) => view.question && setPlan(afterTap(view.question, plan, spot))}
      />
      <Flash />
      <Stage {...{ plan, setPlan }} />
      <Briefing />
    </>
  );
}

export function Table(props: TableProps<Tangle>) {
  const { scene, view, invitation } = props;
  const context = {
    ...props,
    who: namesAt<Tangle>(props),
  };
  const over = view.phase.type === "over";
  const [reviewing, setReviewing] = useState(false);
  const { rows } = boundsOf(view.web.tiles.map(({ spot }) => spot));
  const drawers = [
    { name: "Notebook", icon: NotebookPen, content: <Notebook /> },
    { name: "Log", icon: ScrollText, content: <Log /> },
    { name: "Cards", icon: Layers, content: <Glossary scene={scene} /> },
  ];

  return (
    <TangleTable value={context}>
      {over && reviewing ? (
        <Suspense>
          <ReviewPage onClose={() => setReviewing(false)} />
        </Suspense>
      ) : (
        <Tabletop over={over} className={styles.table} style={{ "--rows": rows } as CSSProperties}>
          {over ? <Ending onReview={() => setReviewing(true)} /> : <Play />}
          <Drawers key={`${over}`} drawers={drawers.slice(over ? 1 : 0)} invitation={invitation} />
          <Commentary events={props.events} tell={(fresh) => tell(fresh, context)} />
        </Tabletop>
      )}
    </TangleTable>
  );
}
