import type { PlayedGame, Score } from "../../generated/protocol";
import type { GameBox } from "../../kit/game";
import { capitalised, counted, curl, when } from "../../kit/words";
import styles from "./Scores.module.css";

const dateOf = (game: PlayedGame | undefined) => (game ? when(Date.parse(game.finished)) : "");

const latestFirst = (scores: Score[]) =>
  scores.flatMap(({ games }) => games).sort((one, other) => other.finished.localeCompare(one.finished));

const total = (scores: Score[], count: "wins" | "losses") =>
  scores.reduce((sum, score) => sum + score[count], 0);

function Table({ title, heads, rows }: { title: string; heads: string[]; rows: (string | number)[][] }) {
  return (
    <table className={styles.table}>
      <caption>{title}</caption>
      {rows.length > 0 && (
        <thead>
          <tr className="eyebrow">
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([name, ...cells], at) => (
          <tr key={at}>
            <th>{name}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cases({ title, scores }: { title: string; scores: Score[] }) {
  const solved = total(scores, "wins");
  return (
    <Table
      title={`${title}: ${solved} of ${counted(solved + total(scores, "losses"), "case")} solved`}
      heads={["Case", "Result", "Score", "Played"]}
      rows={latestFirst(scores).map((game) => [
        curl(game.case_title ?? ""),
        game.won ? "Solved" : "Unsolved",
        game.score ?? "",
        dateOf(game),
      ])}
    />
  );
}

function Contests({ title, scores }: { title: string; scores: Score[] }) {
  const accuses = scores.some(({ wrong_accusations }) => wrong_accusations > 0);
  return (
    <Table
      title={title}
      heads={["Against", "Won", "Lost", ...(accuses ? ["Accused wrongly"] : []), "Last played"]}
      rows={scores.map(({ level, wins, losses, wrong_accusations, games }) => [
        capitalised(level),
        wins,
        losses,
        ...(accuses ? [wrong_accusations] : []),
        dateOf(games[0]),
      ])}
    />
  );
}

/** One player's record in one game: case by case, as a team, or by opponent. */
export function GameScores({ box, oneTeam, scores }: { box: GameBox; oneTeam: boolean; scores: Score[] }) {
  if (scores.length === 0) return null;
  if (box.caseOption) return <Cases title={box.title} scores={scores} />;
  if (!oneTeam) return <Contests title={box.title} scores={scores} />;
  const row = ["As a team", total(scores, "wins"), total(scores, "losses"), dateOf(latestFirst(scores)[0])];
  return <Table title={box.title} heads={["Played", "Won", "Lost", "Last played"]} rows={[row]} />;
}
