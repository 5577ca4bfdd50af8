import { CalendarDays, FileText, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Options } from "../../../generated/whispers";
import { Choice, Toggle } from "../../../kit/Fields";
import { artUrl, generatedCase, generatedCases, newCase, type SetupProps } from "../../../kit/game";
import { curl } from "../../../kit/words";
import type { Whispers } from "../context";
import { Difficulty } from "../Difficulty";
import parts from "../parts.module.css";
import { difficulties } from "../wording";
import { bestScore, groupCases } from "./caseGroups";
import { Introduction } from "./Introduction";
import { Neighbours } from "./Neighbours";
import styles from "./Setup.module.css";

type FolderProps = { mark: ReactNode; title: string; record?: string; children: ReactNode };

function Folder({ mark, title, record, children }: FolderProps) {
  return (
    <span className={styles.folder}>
      <span className={styles.mark}>{mark}</span>
      <span>
        <b>{curl(title)}</b>
        {children}
      </span>
      {record && <span className={parts.stamp}>{record}</span>}
    </span>
  );
}

export function Setup({ options, setOptions, scene, works, campaigns, seats }: SetupProps<Whispers>) {
  const disabled = !setOptions;
  const change = (changes: Partial<Options>) => setOptions?.({ ...options, ...changes });
  const groups = groupCases(works);
  const cases = groups.flatMap((group) => group.cases);
  const chosen = options.case_id || cases.find(({ title }) => title === scene?.title)?.id;
  const picker = { className: styles.cases, disabled, value: chosen };
  const choose = (case_id: string) => change({ case_id });

  return (
    <>
      {groups.map(({ story, cases }) => {
        const blurb = cases.find(({ id }) => id === chosen)?.blurb;
        return (
          <div key={story?.id ?? ""} className="stack">
            {story && <Introduction story={story} />}
            <Choice
              legend={story?.title ?? "Single cases"}
              {...picker}
              onChange={choose}
              options={cases.map(({ id, title, cover, difficulty = 1 }, at) => {
                const best = bestScore(campaigns, id);
                const spoken = best === undefined ? "" : `, best score ${best}`;
                return {
                  value: id,
                  label: `${title}, ${difficulties[difficulty - 1]}${spoken}`,
                  face: (
                    <Folder
                      mark={cover ? <img src={artUrl(cover)} alt="" /> : <FileText aria-hidden />}
                      title={story ? `${at + 1}. ${title}` : title}
                      record={best !== undefined && scene ? `${best}/${scene.top_score}` : undefined}
                    >
                      <Difficulty level={difficulty} />
                    </Folder>
                  ),
                };
              })}
            />
            {blurb && <p className={styles.blurb}>{curl(blurb)}</p>}
          </div>
        );
      })}
      <Choice
        legend="Endless cases"
        {...picker}
        onChange={choose}
        options={generatedCases.map(({ id, title, about }) => ({
          value: id,
          label: title,
          face: (
            <Folder
              mark={id === newCase ? <Sparkles aria-hidden /> : <CalendarDays aria-hidden />}
              title={title}
            >
              <small className="muted">{about}</small>
            </Folder>
          ),
        }))}
      />
      {generatedCase(chosen) && (
        <Choice
          legend="Difficulty"
          className={styles.levels}
          {...{ disabled }}
          value={options.difficulty}
          onChange={(difficulty) => change({ difficulty })}
          options={difficulties.map((label, at) => ({ value: at + 1, label }))}
        />
      )}
      <Neighbours
        seats={seats}
        apart={options.apart}
        setApart={setOptions && ((apart) => change({ apart }))}
      />
      <Toggle
        label="Hints"
        about="They cross out answers that your own card rules out"
        {...{ disabled }}
        checked={options.hints}
        onChange={(hints) => change({ hints })}
      />
    </>
  );
}
