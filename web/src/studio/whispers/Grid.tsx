import { Check, X } from "lucide-react";
import { useMemo, useState } from "react";
import type { CaseGrid, QuestionGrid, UnknownGrid } from "../../generated/outlines";
import { Choice } from "../../kit/Fields";
import { capitalised, listOf } from "../../kit/words";
import { useDesk } from "../editor/desk";
import { asChoices, Select } from "../forms/inputs";
import { addFact, agents } from "./clues";
import styles from "./Whispers.module.css";

const allFour = agents.length;
const views = [{ value: allFour, label: "All four" }, ...agents.map((label, value) => ({ value, label }))];

function Table({ unknown: { name, rows }, view }: { unknown: UnknownGrid; view: number }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className={styles.scroller} tabIndex={0}>
      <table className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">{capitalised(name)}</th>
            {rows[0]?.values.map(({ text }) => (
              <th key={text} scope="col">
                {text.replace(/^(the|an?) /i, "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, values }) => {
            const isSettled = values.filter(({ open }) => open[view]).length === 1;
            return (
              <tr key={label}>
                <th scope="row">{label || "Which"}</th>
                {values.map(({ text, open }) => (
                  <td key={text} data-is={open[view] ? (isSettled ? "so" : "open") : "out"}>
                    {!open[view] && <X size={14} role="img" aria-label="Ruled out" />}
                    {open[view] && (isSettled ? <Check size={18} role="img" aria-label="Certain" /> : "?")}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Gap({ question: { options, suggestions }, view }: { question: QuestionGrid; view: number }) {
  const { work } = useDesk();
  const open = options.values
    .filter(({ open }) => open[view])
    .map(({ text }) => text.replace(/^(The|An?) /, (article) => article.toLowerCase()));
  const isGood = view === allFour ? open.length === 1 : open.length > 1;
  return (
    <li className={styles.gap} data-good={isGood}>
      <b>{options.label}</b>
      <span>
        {open.length === 0 && "No option fits."}
        {open.length === 1 && `${view === allFour ? "Settled" : "Given away"}: ${open[0]}.`}
        {open.length > 1 && `Still open: ${listOf(open)}.`}
      </span>
      {view === allFour &&
        suggestions.map(({ fact, leaves }) => (
          <div key={fact} className={styles.suggestion}>
            <span>
              “{fact.replace(/\.$/, "")}” {leaves === 1 ? "would settle it" : `would leave ${leaves}`}
            </span>
            <Select
              label={`Give “${fact}” to`}
              none="Give to…"
              choices={asChoices(agents)}
              value=""
              onChange={(agent) => addFact(work.top.at("cards").at(agent), fact)}
            />
          </div>
        ))}
    </li>
  );
}

/** What each card, or all four, leaves open. */
export function Grid() {
  const { outline } = useDesk().check;
  const grid = useMemo((): CaseGrid | undefined => outline && JSON.parse(outline), [outline]);
  const [view, setView] = useState(allFour);
  return (
    <section className={styles.live} aria-label="What the clues leave open">
      <Choice legend="What is left open by" options={views} value={view} onChange={setView} />
      {!grid && <p className="muted">The grid appears once the lists can be read.</p>}
      <ul className="stack">
        {grid?.questions.map((question, at) => (
          <Gap key={at} question={question} view={view} />
        ))}
      </ul>
      {grid?.unknowns.map((unknown) => (
        <Table key={unknown.name} unknown={unknown} view={view} />
      ))}
    </section>
  );
}
