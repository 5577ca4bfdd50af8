import { Minus, Plus, Trash2 } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useState } from "react";
import { IconButton } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Findings } from "../forms/Field";
import { asChoices, Line, Pick } from "../forms/inputs";
import { AddButton, Lede, Row } from "../forms/layout";
import styles from "./Manor.module.css";
import {
  brushes,
  largestSide,
  mapOf,
  painted,
  resized,
  roomLetters,
  type Squares,
  squaresOf,
} from "./squares";

const steps: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function colourOf(mark: string) {
  const room = roomLetters.indexOf(mark);
  return room >= 0 ? `hsl(${room * 150} 48% 80%)` : mark === "#" ? "#4d4133" : "#fffaee";
}

function Canvas({ at, brush }: { at: Spot; brush: string }) {
  const { findings } = useDesk().check;
  const [stroke, setStroke] = useState<Squares>();
  const [focus, setFocus] = useState("0 0");
  const squares = stroke ?? squaresOf(at.text);
  const faulty = findings
    .filter(({ spot }) => spot === at.id)
    .map(({ cell }) => `${cell?.row} ${cell?.column}`);

  // A finger's events all go to the square where it came down, so the square is found by position.
  const paintUnder = ({ clientX, clientY }: PointerEvent) => {
    const square = document.elementFromPoint(clientX, clientY)?.getAttribute("data-square");
    const [row = -1, column = -1] = square?.split(" ").map(Number) ?? [];
    if (square) setStroke((so) => painted(so ?? squares, row, column, brush));
  };
  const finish = () => {
    if (stroke) at.set(mapOf(stroke));
    setStroke(undefined);
  };
  const steer = (event: KeyboardEvent, row: number, column: number) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`[data-square="${row + step[0]} ${column + step[1]}"]`)?.focus();
  };

  return (
    <fieldset
      aria-label="The board"
      className={styles.board}
      style={{ gridTemplateColumns: `repeat(${squares[0]?.length}, minmax(0, 34px))` }}
      data-spot={at.id}
      onPointerDown={paintUnder}
      onPointerMove={(event) => stroke && paintUnder(event)}
      onPointerUp={finish}
      onPointerLeave={finish}
    >
      {squares.flatMap((marks, row) =>
        marks.map((mark, column) => {
          const square = `${row} ${column}`;
          const kind = brushes.find((each) => each.mark === mark);
          return (
            <button
              key={square}
              type="button"
              data-square={square}
              data-faulty={faulty.includes(square)}
              tabIndex={square === focus ? 0 : -1}
              aria-label={`Row ${row + 1}, column ${column + 1}: ${kind?.name ?? mark}`}
              style={{ background: colourOf(mark) }}
              onFocus={() => setFocus(square)}
              onKeyDown={(event) => steer(event, row, column)}
              onClick={({ detail }) => detail === 0 && at.set(mapOf(painted(squares, row, column, brush)))}
            >
              {kind?.face ?? mark}
            </button>
          );
        }),
      )}
    </fieldset>
  );
}

function Side({ label, size, onChange }: { label: string; size: number; onChange: (size: number) => void }) {
  return (
    <span className="row">
      <IconButton
        tone="plain"
        icon={Minus}
        label={`Fewer ${label}`}
        disabled={size < 2}
        onClick={() => onChange(size - 1)}
      />
      {size} {label}
      <IconButton
        tone="plain"
        icon={Plus}
        label={`More ${label}`}
        disabled={size >= largestSide}
        onClick={() => onChange(size + 1)}
      />
    </span>
  );
}

export function Board() {
  const { work } = useDesk();
  const [brush, setBrush] = useState(".");
  const map = work.top.at("map");
  const passages = work.top.at("passages");
  const squares = squaresOf(map.text);
  const [width, height] = [squares[0]?.length ?? 0, squares.length];
  const rooms = roomLetters.filter((letter) => map.text.includes(letter));
  const palette = brushes.map(({ mark, name, face }) => ({
    value: mark,
    label: name,
    face: (
      <span
        className={styles.brush}
        title={name}
        style={{ background: colourOf(mark), color: mark === "#" ? "#fff" : undefined }}
      >
        {face || name}
      </span>
    ),
  }));
  return (
    <>
      <Line at={work.titleSpot} label="Title" />
      <Lede>
        Pick a brush and paint. A board needs six starts, and rooms lettered from A. A door is a corridor
        square that points into its room.
      </Lede>
      <Choice legend="Brush" options={palette} value={brush} onChange={setBrush} />
      <Canvas at={map} brush={brush} />
      <Findings spot={map.id} />
      <Row>
        <Side
          label="columns"
          size={width}
          onChange={(size) => map.set(mapOf(resized(squares, size, height)))}
        />
        <Side label="rows" size={height} onChange={(size) => map.set(mapOf(resized(squares, width, size)))} />
      </Row>
      {passages.items.map((passage, place) => (
        <Row key={passage.id}>
          {passage.items.map((end, side) => (
            <Pick
              key={end.id}
              at={end}
              label={`Passage ${place + 1} ${side === 0 ? "from" : "to"} room`}
              choices={asChoices(rooms)}
            />
          ))}
          <IconButton icon={Trash2} label={`Remove passage ${place + 1}`} onClick={() => passage.remove()} />
          <Findings spot={passage.id} exactly />
        </Row>
      ))}
      <AddButton onClick={() => passages.append([rooms[0] ?? "A", rooms.at(-1) ?? "B"])}>
        Add a secret passage
      </AddButton>
    </>
  );
}
