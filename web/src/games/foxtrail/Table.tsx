import clsx from "clsx";
import { useEffect, useState } from "react";
import type { Event } from "../../generated/foxtrail";
import { Commentary } from "../../kit/Commentary";
import type { TableProps } from "../../kit/game";
import { useSignal } from "../../kit/signal";
import { play } from "../../kit/sound";
import { Clues } from "./Clues";
import { type Aside, type Foxtrail, type FoxtrailContext, FoxtrailTable } from "./context";
import { Ending } from "./Ending";
import { Guide, guided } from "./Guide";
import { CloseUp } from "./lineup/CloseUp";
import { Lineup, Peek } from "./lineup/Lineup";
import { eventSounds } from "./sounds";
import { Stage } from "./stage/Stage";
import styles from "./Table.module.css";
import { type Page, Top } from "./Top";
import theme from "./theme.module.css";
import { useFrames } from "./useFrames";
import { useSaying } from "./voice";
import { Wood } from "./wood/Wood";
import { narrate, promptFor } from "./words";

/** State that is forgotten as soon as the key changes. */
function useWhile<Value>(key: string) {
  const [kept, keep] = useState<{ key: string; value?: Value }>({ key });
  if (kept.key !== key) keep({ key });
  return [kept.value, (value: Value | undefined) => keep({ key, value })] as const;
}

function useFoxtrailContext(props: TableProps<Foxtrail>): FoxtrailContext {
  const frame = useFrames(props.view, props.events);
  const [aside, setAside] = useWhile<Aside>(`${props.events.length}`);
  useEffect(() => {
    const sound = frame && eventSounds[frame.moment.type];
    if (sound) play(sound);
  }, [frame]);
  const thisTurn = props.events.slice(props.events.findLastIndex(({ type }) => type === "turn_began"));
  const botPlays = props.players[props.view.active]?.bot;
  return {
    ...props,
    view: frame?.view ?? (botPlays ? { ...props.view, question: undefined } : props.view),
    moment: frame?.moment,
    justCleared: thisTurn.flatMap((event) => (event.type === "cleared" ? [event.card] : [])),
    act: (action) => props.mayAct && props.act(action),
    aside,
    setAside,
  };
}

/** Sounds the events that take no time, and gives the words for screen readers. */
function tell(fresh: Event[], props: TableProps<Foxtrail>): string {
  const last = fresh.at(-1)?.type;
  const sound = (last === "revealed" || last === "cleared") && eventSounds[last];
  if (sound) play(sound);
  return fresh.map((event) => narrate(event, props)).join(" ");
}

/** Calls a child back when the turn comes round from someone else's device. */
function useTurnChime({ view, players }: FoxtrailContext) {
  const called = view.question?.type === "to_choose" && players.some(({ here, bot }) => !here && !bot);
  useEffect(() => {
    if (called) play("turn");
  }, [called]);
}

/** When a move takes away the button that had the focus, the next thing to press gets it. */
function useNextFocus() {
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled"))
      document.querySelector<HTMLElement>("[data-next=true]")?.focus({ preventScroll: true });
  });
}

export function Table(props: TableProps<Foxtrail>) {
  const context = useFoxtrailContext(props);
  const { view, moment, aside } = context;
  const { phase } = view;
  const guiding = !useSignal(guided) && props.seat !== undefined && phase.type !== "over";
  const prompt = promptFor(context);
  // Phones round one table would all say the same news at once, so it is left to the one whose turn it is.
  const mover = props.players[view.active];
  const ours = mover?.here || mover?.bot;
  const news = phase.type === "over" || (ours && (moment?.type === "fox_ran" || "clue" in phase));
  // A sheet speaks for itself, and anything said here would cut it short.
  const covered = guiding || aside?.type === "close_up";
  useSaying(!covered && (view.question || news) ? prompt : undefined);
  useTurnChime(context);
  useNextFocus();

  // A phone shows the wood or the foxes, and turns to whichever the move needs.
  const needed = phase.type === "revealing" || phase.type === "checking" || aside ? "foxes" : "wood";
  const [turnedTo, turnTo] = useWhile<Page>(`${view.turn} ${phase.type} ${needed}`);
  const page = turnedTo ?? needed;

  return (
    <FoxtrailTable value={context}>
      <main className={clsx(theme.book, styles.frame)}>
        {phase.type === "over" ? (
          <Ending over={phase} />
        ) : (
          <div className={styles.table} data-page={page}>
            <Top className={styles.top} page={page} onTurn={turnTo} />
            <Wood className={styles.wood} />
            <Peek className={styles.peek} onOpen={() => turnTo("foxes")} />
            <Lineup className={styles.foxes} />
            <Clues className={styles.clues} />
            <Stage className={styles.stage} prompt={prompt} />
          </div>
        )}
        <Commentary events={props.events} tell={(fresh) => tell(fresh, props)} />
        <p className="screen-reader-only" aria-live="polite">
          {!moment && prompt}
        </p>
      </main>
      {aside?.type === "close_up" && <CloseUp card={aside.card} />}
      {guiding && <Guide />}
    </FoxtrailTable>
  );
}
