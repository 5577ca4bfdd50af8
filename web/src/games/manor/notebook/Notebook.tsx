import clsx from "clsx";
import { Check, Mail, X } from "lucide-react";
import { Button } from "../../../kit/Button";
import grid from "../../../kit/CardGrid.module.css";
import { Toggle } from "../../../kit/Fields";
import { useSignal } from "../../../kit/signal";
import { groupsOf } from "../cards";
import { useManor } from "../context";
import { HintBar, useHelp } from "../hints/HintBar";
import { autoRecord, colourCoding } from "../preferences";
import { SeatDot } from "../Token";
import { checklistOf } from "./checklist";
import styles from "./Notebook.module.css";
import { NotebookLine } from "./NotebookLine";
import type { Draft } from "./useDraft";

function Settings() {
  const { jottings, jot, inquiries } = useManor();
  const setAutoRecord = (on: boolean) => {
    autoRecord.set(on);
    // What was recorded so far stays in the notebook.
    jot({ autoRecord: on, recorded: inquiries.filter(({ settled }) => settled).map(({ number }) => number) });
  };
  return (
    <div>
      <Toggle
        label="Auto Record"
        about="Off, you tap Record for each answer you want"
        checked={jottings.autoRecord}
        onChange={setAutoRecord}
      />
      <Toggle
        label="Colour coding"
        about="Show your notes on the cards when you guess"
        checked={useSignal(colourCoding)}
        onChange={colourCoding.set}
      />
    </div>
  );
}

/** At a large table the newest guess lies beyond the players' columns, so they slide to make way for it. */
function slideTo(heading: HTMLElement | null) {
  const scroller = heading?.closest("[data-scroller]");
  if (heading && scroller)
    scroller.scrollLeft = heading.offsetLeft + 1.5 * heading.offsetWidth - scroller.clientWidth;
}

export function Notebook({ draft }: { draft: Draft }) {
  const { scene, view, inquiries, jottings, who } = useManor();
  const { marks } = draft;
  const { lines, columns } = checklistOf(scene.set, view, inquiries, { ...jottings, marks });
  const help = useHelp();
  const dismiss = (inquiry: number) => draft.edit({ ...marks, dismissed: [...marks.dismissed, inquiry] });

  return (
    <>
      <HintBar help={help} draft={draft} />
      <div className={clsx(grid.scroller, styles.scroller)} data-scroller>
        <div className={styles.page}>
          <div className={styles.rows}>
            <table className={clsx(grid.grid, styles.grid)}>
              <thead>
                <tr>
                  <th scope="col" className={grid.name}>
                    <span className="screen-reader-only">Card</span>
                  </th>
                  {view.players.map(({ character }, seat) => (
                    <th key={character} scope="col" title={who(seat)}>
                      <SeatDot seat={seat} />
                      <span className={styles.player}>{who(seat)}</span>
                    </th>
                  ))}
                  {help.odds && (
                    <th scope="col" className={styles.envelope} title="In the envelope">
                      <Mail size={18} aria-hidden />
                      <span className="screen-reader-only">In the envelope</span>
                    </th>
                  )}
                  {columns.map(({ inquiry, seat }, place) => (
                    <th
                      key={inquiry}
                      ref={place === 0 ? slideTo : undefined}
                      scope="col"
                      className={styles.guess}
                    >
                      <button
                        type="button"
                        aria-label={`Dismiss guess ${inquiry + 1}, which ${who(seat)} answered`}
                        title={`${who(seat)} showed one of these. Dismiss this guess`}
                        onClick={() => dismiss(inquiry)}
                      >
                        <SeatDot seat={seat} />
                        <X size={12} aria-hidden />
                        <span className={styles.player}>{who(seat)}</span>
                      </button>
                    </th>
                  ))}
                </tr>
              </thead>
              {groupsOf(scene.set).map(({ heading, cards }) => (
                <tbody key={heading}>
                  {cards.map(
                    (card) =>
                      lines[card] && (
                        <NotebookLine
                          key={card}
                          {...{ card, columns, draft }}
                          line={lines[card]}
                          odds={help.odds?.[card]}
                        />
                      ),
                  )}
                </tbody>
              ))}
            </table>
          </div>
          <div className={styles.foot}>
            <p className={styles.key}>
              <Check size={14} aria-hidden /> holds, <X size={14} aria-hidden /> lacks,{" "}
              <Mail size={14} aria-hidden /> in the envelope. Tap a square or a name to mark it. Your marks
              are in blue, with a “?”, because nothing has proved them. In a guess column, that player showed
              one of those cards: tap the one that it must have been.
            </p>
            <Settings />
          </div>
          {draft.unsaved && (
            <div className={styles.unsaved}>
              <Button onClick={draft.cancel}>Cancel</Button>
              <Button tone="primary" onClick={draft.keep}>
                Keep marks
              </Button>
            </div>
          )}
        </div>
      </div>
    </>
  );
}
