// An outside bot for Manor's quick game. Usage: manor-bot PROGRAM [RIVAL [GAMES]]
import type { Action, Category, Event, Scene, View } from "../src/generated/manor.js";
import { type Status, startEngine } from "./engine.js";

type Sight = { scene: Scene; view: View; events: Event[] };

/** The cards of one category that might still be in the envelope. */
function candidates(category: Category, { scene, view, events }: Sight, me: number): number[] {
  const seen = new Set(view.players[me]?.hand);
  for (const event of events) if (event.type === "showed" && event.card !== undefined) seen.add(event.card);
  return scene.set.cards.flatMap((face, card) =>
    face.category === category && !seen.has(card) ? [card] : [],
  );
}

/** It guesses three cards that it has not seen. If nobody can show one, they are the answer. */
function decide(sight: Sight, me: number): Action {
  const first = (category: Category) => candidates(category, sight, me)[0] ?? 0;
  const theory = { suspect: first("suspect"), weapon: first("weapon"), room: first("room") };
  const { question } = sight.view;
  switch (question?.type) {
    case "to_show": {
      const [card] = question.cards;
      return card === undefined ? { type: "pass" } : { type: "show", card };
    }
    case "to_guess":
      return { type: "guess", theory };
    case "to_conclude":
      return sight.events.at(-1)?.type === "passed" ? { type: "accuse", theory } : { type: "end_turn" };
    default:
      throw new Error(`The quick game does not ask ${question?.type}.`);
  }
}

const [program = "inquest", rival = "random", games = "100"] = process.argv.slice(2);
const { ask, stop } = startEngine(program);
const seats = 4;
let wins = 0;
for (let seed = 0; seed < Number(games); seed++) {
  const me = seed % seats;
  let status = await ask<Status>({ op: "new", game: "manor", seats, seed, options: { board: false } });
  while (!status.over) {
    const [seat] = status.waiting;
    const action =
      seat === me
        ? decide(await ask<Sight>({ op: "view", seat }), me)
        : (await ask<{ action: Action }>({ op: "suggest", seat, bot: rival })).action;
    status = await ask<Status>({ op: "act", seat, action });
  }
  if (status.winners?.includes(me)) wins++;
}
stop();
console.log(`Won ${wins} of ${games} games against three of ${rival}.`);
