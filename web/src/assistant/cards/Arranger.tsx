import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import clsx from "clsx";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Category } from "../../generated/assistant";
import { leftOut, moved, nameAt, type Place } from "./arranging";
import styles from "./Cards.module.css";
import { CorrectionSheet } from "./CorrectionSheet";

const out = "out";
const byMouse = { activationConstraint: { distance: 6 } };
// A finger that moves at once is scrolling.
const byFinger = { activationConstraint: { delay: 200, tolerance: 8 } };
// The library would read out ids. A screen reader's way is to press the card.
const silence = () => undefined;
const accessibility = {
  announcements: { onDragStart: silence, onDragOver: silence, onDragEnd: silence, onDragCancel: silence },
};

const idOf = ({ category, card }: Place) => `${category} ${card}`;

function placeOf(id: string | number): Place {
  const [category = 0, card] = String(id).split(" ").map(Number);
  return { category, card };
}

function Zone({ id, className, children }: { id: number | string; className?: string; children: ReactNode }) {
  const { setNodeRef, isOver } = useDroppable({ id: String(id) });
  return (
    <div ref={setNodeRef} className={clsx(styles.zone, isOver && styles.over, className)}>
      {children}
    </div>
  );
}

function Chip({ place, name, onOpen }: { place: Place; name: string; onOpen: (place: Place) => void }) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: idOf(place) });
  return (
    <li>
      <button
        ref={setNodeRef}
        type="button"
        className={clsx(styles.chip, isDragging && styles.lifted)}
        onClick={() => onOpen(place)}
        {...listeners}
      >
        {name}
      </button>
    </li>
  );
}

type Props = { categories: Category[]; onChange: (categories: Category[]) => void };

/** A list's cards by category. Each can be dragged elsewhere, or pressed for the same corrections and more. */
export function Arranger({ categories, onChange }: Props) {
  const sensors = useSensors(useSensor(MouseSensor, byMouse), useSensor(TouchSensor, byFinger));
  const [held, setHeld] = useState<Place>();
  const [open, setOpen] = useState<Place>();

  const drop = ({ active, over }: DragEndEvent) => {
    const place = placeOf(active.id);
    setHeld(undefined);
    if (!over || Number(over.id) === place.category) return;
    onChange(over.id === out ? leftOut(categories, place) : moved(categories, place, Number(over.id)));
  };

  return (
    <DndContext
      sensors={sensors}
      accessibility={accessibility}
      collisionDetection={pointerWithin}
      onDragStart={({ active }) => setHeld(placeOf(active.id))}
      onDragCancel={() => setHeld(undefined)}
      onDragEnd={drop}
    >
      <div className={styles.zones}>
        {[...categories.entries()].map(([category, { name, cards }]) => (
          <Zone key={category} id={category}>
            <h3>
              <button
                type="button"
                className={clsx("eyebrow", styles.heading)}
                onClick={() => setOpen({ category })}
              >
                <span>
                  {name} · {cards.length}
                </span>
                <Pencil size={14} aria-hidden />
              </button>
            </h3>
            <ul>
              {[...cards.entries()].map(([card, name]) => (
                <Chip key={card} place={{ category, card }} name={name} onOpen={setOpen} />
              ))}
            </ul>
          </Zone>
        ))}
        <Zone id={categories.length} className={styles.spare}>
          Drop here for a new category
        </Zone>
        <Zone id={out} className={styles.spare}>
          Drop here to leave out
        </Zone>
      </div>
      <DragOverlay dropAnimation={null}>
        {held && <div className={clsx(styles.chip, styles.held)}>{nameAt(categories, held)}</div>}
      </DragOverlay>
      {open && (
        <CorrectionSheet
          categories={categories}
          place={open}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </DndContext>
  );
}
