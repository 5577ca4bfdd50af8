import { Zap } from "lucide-react";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Row, Rows } from "../Row";
import { costOf } from "../wording";
import { Face } from "./Face";
import { mayConfront } from "./testimony";

export function Witnesses() {
  const context = useCasefile();
  const witnesses = context.view.witnesses.filter(({ lines }) => lines.some(({ broken_by }) => !broken_by));
  if (witnesses.length === 0) return null;
  return (
    <Rows heading="Confront a witness">
      {witnesses.map((offer) => (
        <Row
          key={offer.witness}
          badge={<Face picture={offer.picture} />}
          title={offer.witness}
          about={
            offer.barred
              ? curl(offer.barred)
              : `${costOf(offer.cost) || "Free"} · ${offer.tries_left === 1 ? "1 miss" : `${offer.tries_left} misses`} left`
          }
          end={<Zap size={20} aria-hidden />}
          disabled={!mayConfront(context, offer)}
          onClick={() => context.confront({ witness: offer.witness })}
        />
      ))}
    </Rows>
  );
}
