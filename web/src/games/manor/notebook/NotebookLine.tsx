import clsx from "clsx";
import { Check, Mail, X } from "lucide-react";
import type { CardOdds } from "../../../generated/manor";
import grid from "../../../kit/CardGrid.module.css";
import { percent } from "../../../kit/words";
import { Picture } from "../Card";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { Odds } from "../hints/Odds";
import { SeatDot } from "../Token";
import { type Cell, type GuessColumn, isPencilled, type Line } from "./checklist";
import { type Mark, toggled, withCell } from "./jottings";
import styles from "./Notebook.module.css";
import type { Draft } from "./useDraft";

type Props = { card: number; line: Line; columns: GuessColumn[]; draft: Draft; odds?: CardOdds };

const afterTap = (cell: Cell): Mark | undefined =>
  cell === undefined ? "lacks" : cell.mark === "lacks" ? "holds" : undefined;

export function NotebookLine({ card, line, columns, odds, draft: { marks, edit } }: Props) {
  const { scene, who } = useManor();
  const face = faceOf(scene.set, card);
  const placed = line.holder !== undefined;
  const pencilled = isPencilled(line);
  const solution = line.solution && !pencilled && grid.solution;

  return (
    <tr>
      <th
        scope="row"
        className={clsx(grid.name, pencilled ? styles.pencilled : solution || (placed && grid.cleared))}
      >
        <button
          type="button"
          aria-label={`${face.name}${line.solution ? `, ${pencilled ? "perhaps " : ""}in the envelope` : ""}`}
          disabled={placed || (line.solution !== undefined && line.solution !== "written")}
          onClick={() => edit({ ...marks, solution: toggled(marks.solution, card) })}
        >
          {line.solution ? <Mail size={20} aria-hidden /> : <Picture face={face} />}
          {pencilled ? `${face.name}?` : face.name}
        </button>
      </th>
      {line.cells.map((cell, seat) => (
        <td
          key={seat}
          className={clsx(
            solution || (cell && (cell.source === "recorded" ? grid[cell.mark] : styles.pencilled)),
            cell?.source === "written" && styles.written,
          )}
        >
          <button
            type="button"
            aria-label={`${face.name}, ${who(seat)}: ${cell?.mark ?? (odds ? percent(odds.seats[seat] ?? 0) : "unknown")}`}
            title={cell && cell.source !== "recorded" ? "In pencil: not proved" : undefined}
            disabled={cell !== undefined && cell.source !== "written"}
            onClick={() => edit(withCell(marks, card, seat, afterTap(cell)))}
          >
            {cell?.mark === "holds" && <Check size={16} strokeWidth={3} aria-hidden />}
            {cell?.mark === "lacks" && <X size={13} aria-hidden />}
            {cell && cell.source !== "recorded" && <small aria-hidden>?</small>}
            {!cell && odds && <Odds chance={odds.seats[seat] ?? 0} />}
          </button>
        </td>
      ))}
      {odds && (
        <td className={clsx(styles.envelope, solution)}>
          {(!placed || odds.envelope > 0) && <Odds chance={odds.envelope} />}
        </td>
      )}
      {columns.map(({ inquiry, seat, cards }) => (
        <td key={inquiry} className={styles.guess}>
          {cards.includes(card) && (
            <button
              type="button"
              className={clsx(line.cells[seat]?.mark === "lacks" && styles.ruledOut)}
              aria-label={`Guess ${inquiry + 1}: mark that ${who(seat)} holds ${face.name}`}
              disabled={line.cells[seat] !== undefined}
              onClick={() => edit(withCell(marks, card, seat, "holds"))}
            >
              <SeatDot seat={seat} />
            </button>
          )}
        </td>
      ))}
    </tr>
  );
}
