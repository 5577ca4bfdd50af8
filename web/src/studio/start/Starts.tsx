import { findGame } from "../../games";
import { Button } from "../../kit/Button";
import { FileButton } from "../../kit/FileButton";
import { useLoaded } from "../../kit/hooks";
import { copyWork, generateCase, listWorks, unzip } from "../api";
import { type Files, folderOf, movedFiles } from "../files/files";
import { worksIn } from "../files/work";
import { Select } from "../forms/inputs";
import styles from "./Drafts.module.css";
import { campaignTemplate, caseTemplates, manorTemplates } from "./templates";

type Start = (make: () => Promise<Files> | Files) => void;

const storyGame = (game: string, about: string, hardest: number) => ({
  game,
  about,
  hardest,
  starts: [
    { label: "case", files: caseTemplates[game] ?? {} },
    { label: "campaign", files: campaignTemplate(game) },
  ],
});

const offers = [
  storyGame("casefile", "Leads, records and witnesses for a team of detectives.", 3),
  storyGame("whispers", "A puzzle split across four cards, made from ready sentences.", 4),
  {
    game: "manor",
    about: "Your own suspects, weapons and rooms, and a board to paint.",
    hardest: 0,
    starts: [
      { label: "card set", files: manorTemplates.set },
      { label: "set and board", files: manorTemplates.board },
    ],
  },
];

/** A zip's own folder is left out. */
async function imported(file: File) {
  if (file.size > 16 << 20) throw new Error("The file is larger than 16 MB. Make its pictures smaller.");
  const files = await unzip(file);
  if (worksIn(files).length === 0)
    throw new Error(`${file.name} holds no card set, board, case or campaign.`);
  const paths = Object.keys(files);
  let top = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(top))) top = folderOf(top.slice(0, -1));
  return movedFiles(files, (path) => path.slice(top.length));
}

/** The ways to begin a draft. */
export function Starts({ start, isBusy }: { start: Start; isBusy: boolean }) {
  const works = useLoaded("works", listWorks).value?.filter(({ game }) => game) ?? [];
  return (
    <fieldset className="stack" disabled={isBusy}>
      <ul className={styles.offers}>
        {offers.map(({ game, about, starts, hardest }) => {
          const { title, cover } = findGame(game) ?? {};
          const levels = Array.from({ length: hardest }, (_, at) => ({
            value: `${at + 1}`,
            label: `Difficulty ${at + 1}`,
          }));
          return (
            <li key={game}>
              <img src={cover} alt="" />
              <div className="stack">
                <h3>{title}</h3>
                <p className="muted">{about}</p>
                <div className="row">
                  {starts.map(({ label, files }, at) => (
                    <Button
                      key={label}
                      tone={at === 0 ? "primary" : "plain"}
                      aria-label={`New ${label} for ${title}`}
                      onClick={() => start(() => files)}
                    >
                      New {label}
                    </Button>
                  ))}
                </div>
                {hardest > 0 && (
                  <Select
                    label={`Start from a generated ${title} case`}
                    none="Start from a generated case…"
                    choices={levels}
                    value=""
                    onChange={(level) => start(() => generateCase(game, +level))}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
      <div className={styles.others}>
        <Select
          label="Start from a copy"
          none="Start from a copy of any work (it shows the answers)…"
          choices={works.map(({ title, kind, game }, at) => ({
            value: `${at}`,
            label: `${title} (${kind})`,
            group: findGame(game)?.title,
          }))}
          value=""
          onChange={(at) => {
            const work = works[+at];
            if (work) start(() => copyWork(work));
          }}
        />
        <FileButton onFile={(file) => start(() => imported(file))}>Import a draft or a work</FileButton>
      </div>
    </fieldset>
  );
}
