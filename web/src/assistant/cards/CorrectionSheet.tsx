import {
  ArrowRight,
  Combine,
  Heading,
  type LucideIcon,
  RectangleVertical,
  Scissors,
  Trash2,
} from "lucide-react";
import type { Category } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import {
  headingAsCard,
  joinedToPrevious,
  leftOut,
  moved,
  nameAt,
  type Place,
  renamed,
  split,
} from "./arranging";
import { NameForm } from "./NameForm";

type Correction = { label: string; icon: LucideIcon; result: Category[] };

function correctionsAt(categories: Category[], place: Place): Correction[] {
  const { category, card } = place;
  const offers: Correction[] = [];
  const offer = (label: string, icon: LucideIcon, result: Category[]) => offers.push({ label, icon, result });
  if (card === undefined) {
    const previous = categories[category - 1];
    offer("It is a card, not a heading", RectangleVertical, headingAsCard(categories, category));
    if (previous) offer(`Add its cards to ${previous.name}`, Combine, joinedToPrevious(categories, category));
    return offers;
  }
  for (const [to, { name }] of categories.entries()) {
    if (to !== category) offer(`Move to ${name}`, ArrowRight, moved(categories, place, to));
  }
  if (card > 0) offer("Start a new category here", Scissors, split(categories, place, "first"));
  if (card + 1 < (categories[category]?.cards.length ?? 0))
    offer("It is a heading, not a card", Heading, split(categories, place, "heading"));
  offer("Leave it out", Trash2, leftOut(categories, place));
  return offers;
}

type Props = {
  categories: Category[];
  place: Place;
  onChange: (categories: Category[]) => void;
  onClose: () => void;
};

export function CorrectionSheet({ categories, place, onChange, onClose }: Props) {
  const name = nameAt(categories, place);
  const apply = (result: Category[]) => {
    onChange(result);
    onClose();
  };
  return (
    <Sheet title={name} onClose={onClose}>
      {correctionsAt(categories, place).map(({ label, icon, result }) => (
        <Button key={label} icon={icon} onClick={() => apply(result)}>
          {label}
        </Button>
      ))}
      <NameForm
        label="Name"
        first={name}
        verb={() => "Rename"}
        onSubmit={(to) => apply(renamed(categories, place, to))}
      />
    </Sheet>
  );
}
