import type { Chain, Layout, Route, Spot } from "../../../generated/tangle";
import { Sheet } from "../../../kit/Sheet";
import { capitalised, listOf } from "../../../kit/words";
import { Back, Station } from "../art/Faces";
import { Card, Frame } from "../Card";
import { CardSheet, KindLine } from "../CardSheet";
import { demandEntry, headquartersEntry, kindEntry, sharedValues, valueName } from "../cards";
import { type TangleContext, useTangle } from "../context";
import parts from "../parts.module.css";
import { ruleText, strandOf } from "./chains";
import type { Picture } from "./Drawing";
import { centre, same, tileAt } from "./spots";
import { Letter } from "./Tags";

export type Topic = { spot: Spot } | { chain: number };

function HeadquartersNote({ web, chains }: Picture) {
  const { scene } = useTangle();
  return (
    <>
      <div className={parts.entry}>
        <Frame size={84}>
          <Station />
        </Frame>
        <p>
          {headquartersEntry(scene, web.headquarters).text} Rotating it takes all three of a turn’s changes.
          It never flips.
        </p>
      </div>
      {chains.map(({ demand, leaves }, chain) => (
        <p key={chain} className={parts.entry}>
          <Letter chain={chain} /> Goes {leaves}. {demandEntry(scene, demand).text}
        </p>
      ))}
    </>
  );
}

function RouteNote({ route, web }: { route: Route; web: Layout }) {
  const { scene } = useTangle();
  const cards = route.path.flatMap((spot) => tileAt(web, spot)?.card ?? []);
  const silence = cards.length === 0 ? "It meets no face-up card." : "Its last card gives none.";
  return (
    <section className="stack">
      <h3>{capitalised(ruleText(route))}</h3>
      <div className={parts.cards}>
        <Frame size={56} label="Headquarters">
          <Station />
        </Frame>
        {cards.map((card) => (
          <span key={card} className={parts.cards}>
            <span aria-hidden>→</span> <Card card={card} size={56} marked />
          </span>
        ))}
      </div>
      <p>
        {demandEntry(scene, route.demand).text} {route.negated && "A Negate turns that into its opposite."}{" "}
        {route.unknown ? "The rest depends on the card that you would turn up." : !route.rule && silence}
      </p>
      {route.powers.map((kind) => (
        <KindLine key={kind} entry={kindEntry(scene, kind)} />
      ))}
    </section>
  );
}

function ChainNote({ chain, web }: { chain: Chain | undefined; web: Layout }) {
  return (
    <>
      {chain && chain.routes.length > 1 && <p>The player whose turn it is chooses among these routes.</p>}
      {chain?.routes.map((route, index) => (
        <RouteNote key={index} {...{ route, web }} />
      ))}
    </>
  );
}

/** Why this seat may not modify a card, where the card itself is the reason. */
function barTo(card: number, modified: boolean, { scene, view }: TangleContext): string | undefined {
  if (view.suspect === undefined || view.phase.type === "over") return undefined;
  const shared = sharedValues(scene, card, view.suspect).map((value) => `“${valueName(scene, value)}”`);
  if (shared.length > 0) return `You cannot change this card: it shares ${listOf(shared)} with your suspect.`;
  return modified ? "This card has been changed this turn." : undefined;
}

/** Says what a card or a chain of the web is, and does. */
export function Explanation({
  topic,
  picture,
  onClose,
}: {
  topic: Topic;
  picture: Picture;
  onClose: () => void;
}) {
  const context = useTangle();
  const { web, chains } = picture;
  if ("chain" in topic)
    return (
      <Sheet title={`Chain ${strandOf(topic.chain).letter}`} onClose={onClose}>
        <ChainNote chain={chains[topic.chain]} web={web} />
      </Sheet>
    );
  if (same(topic.spot, centre))
    return (
      <Sheet
        title={`Headquarters: the ${headquartersEntry(context.scene, web.headquarters).name}`}
        onClose={onClose}
      >
        <HeadquartersNote {...picture} />
      </Sheet>
    );
  const tile = tileAt(web, topic.spot);
  if (tile?.card !== undefined)
    return <CardSheet card={tile.card} note={barTo(tile.card, tile.modified, context)} onClose={onClose} />;
  return (
    <Sheet title="A face-down card" onClose={onClose}>
      <div className={parts.entry}>
        <Frame size={84}>
          <Back />
        </Frame>
        <p>Chains pass straight over it. Anyone may flip it up on their turn, but nobody may rotate it.</p>
      </div>
    </Sheet>
  );
}
