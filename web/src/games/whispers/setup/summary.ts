import type { Options } from "../../../generated/whispers";
import { generatedCase, type SetupProps, type StartQuestion } from "../../../kit/game";
import { curl } from "../../../kit/words";
import type { Whispers } from "../context";
import { difficulties } from "../wording";

type Setup = SetupProps<Whispers>;

/** Each pair of neighbours who are both people, by the seat that comes first. */
const pairsIn = ({ seats }: Setup) =>
  seats.flatMap(({ bot }, seat) => (bot || seats[(seat + 1) % seats.length]?.bot ? [] : [seat]));

export function summarise(setup: Setup) {
  const { options, scene } = setup;
  const title = generatedCase(options.case_id)?.title;
  const pairs = pairsIn(setup);
  const apart = pairs.filter((seat) => options.apart.includes(seat)).length;
  return [
    title ?? (scene && `Case: ${curl(scene.title)}`),
    difficulties[(title ? options.difficulty : (scene?.difficulty ?? 0)) - 1],
    pairs.length > 0 && (apart === 0 ? "In one room" : apart === pairs.length ? "Apart" : "Some apart"),
    !options.hints && "No hints",
  ];
}

export function askBeforeStart(setup: Setup): StartQuestion<Options> | undefined {
  const { options, seats } = setup;
  const onOneDevice = seats.every(({ bot, setPick }) => bot || setPick);
  if (pairsIn(setup).length === 0 || options.apart.length > 0 || onOneDevice) return undefined;
  return {
    title: "Are you together?",
    answers: [
      { label: "We are in one room", about: "You whisper to each other aloud.", options },
      {
        label: "We are apart",
        about: "You type messages that vanish once read.",
        options: { ...options, apart: seats.map((_, seat) => seat) },
      },
    ],
  };
}
