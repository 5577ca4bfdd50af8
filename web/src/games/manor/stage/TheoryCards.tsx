import type { Theory } from "../../../generated/manor";
import { Card, CardRow } from "../Card";
import { cardsOf, faceOf } from "../cards";
import { useManor } from "../context";

export function TheoryCards({
  theory,
  size = 120,
  turning,
}: {
  theory: Theory;
  size?: number;
  turning?: boolean;
}) {
  const { set } = useManor().scene;
  return (
    <CardRow size={size}>
      {cardsOf(theory).map((card) => (
        <Card key={card} face={faceOf(set, card)} turning={turning} />
      ))}
    </CardRow>
  );
}
