import { describe, expect, test } from "vitest";
import type { Pad, Turn } from "../generated/assistant";
import { percent } from "../kit/words";
import {
  draftOf,
  freshDraft,
  turnOf,
  withCard,
  withoutShow,
  withPlayer,
  withShow,
  withType,
} from "./entry/draft";
import { changed, type History, longestHistory, redone, undone } from "./history";
import { nextPlayer, resized, suspectsSizes, tableKey, withCardName } from "./pad";
import {
  dealt,
  finished,
  leftOver,
  movedUp,
  withCategories,
  withFaceDown,
  withNewPlayer,
  withoutPlayer,
} from "./setup/dealing";
import { cardNames, clashSentence, narrate, resizeLabel, slipOf } from "./words";

const [heron, otter, stoat, net, oar, rope, ford, lock] = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const [ana, bo, cy, envelope] = [0, 1, 2, 3] as const;

const padWith = (...turns: Turn[]): Pad => ({
  categories: [
    { name: "Suspects", cards: ["Heron", "Otter", "Stoat"] },
    { name: "Weapons", cards: ["Net", "Oar", "Rope"] },
    { name: "Rooms", cards: ["Ford", "Lock", "Mill", "Weir"] },
  ],
  players: [
    { name: "Ana", cards: 3 },
    { name: "Bo", cards: 2 },
    { name: "Cy", cards: 2 },
  ],
  me: ana,
  hand: [heron, rope, lock],
  face_up: [],
  turns,
});
const pad = padWith();
const cards = [otter, net, ford];
const guess: Turn = { type: "guess", by: ana, cards, shown_by: cy, card: net, passed: [bo] };
const accusation: Turn = { type: "wrong_accusation", by: bo, cards };
const fact: Turn = { type: "fact", owner: envelope, card: oar, held: false };
const toAll: Turn = {
  type: "guess_to_all",
  by: ana,
  cards,
  shows: [{ player: bo, card: net }, { player: cy }],
};
const clash = { turns: [1], hand: false, face_up: false, repairs: [], more: false, resizes: [] };
const sizes = ({ players }: Pad) => players.map(({ cards }) => cards);

describe("entering a turn", () => {
  test("each card moves on, and a guess is whole only with its reply", () => {
    const draft = cards.reduce(withCard, freshDraft(pad, bo));
    expect(draft.step).toBe(3);
    expect(turnOf(draft)).toBeUndefined();
    expect(turnOf({ ...draft, reply: {} })).toEqual({ type: "guess", by: bo, cards });
  });

  test.each([guess, accusation, fact, toAll])("a $type is unchanged by opening it", (turn) => {
    expect(turnOf(draftOf(pad, turn))).toEqual(turn);
  });

  test("a reply lapses only when it has become impossible", () => {
    const draft = draftOf(pad, guess);
    expect(turnOf(withCard({ ...draft, step: 0 }, stoat))).toMatchObject({ card: net });
    expect(turnOf(withCard({ ...draft, step: 1 }, oar))).toBeUndefined();
    expect(turnOf(withPlayer(draft, bo))).toMatchObject({ shown_by: cy, passed: [] });
    expect(turnOf(withPlayer(draft, cy))).toBeUndefined();
  });

  test("the envelope never guesses", () => {
    expect(withType(pad, draftOf(pad, fact), "guess", cy).by).toBe(cy);
  });

  test("play passes over facts, and over whoever accused wrongly", () => {
    expect(nextPlayer(pad)).toBe(ana);
    expect(nextPlayer(padWith(guess, fact))).toBe(bo);
    expect(nextPlayer(padWith(accusation, guess))).toBe(cy);
    expect(nextPlayer(padWith(guess, accusation), 1)).toBe(bo);
  });
});

describe("dealing", () => {
  test("spare cards go to the first players, or face up", () => {
    expect(sizes(withNewPlayer(pad))).toEqual([2, 2, 2, 1]);
    expect(leftOver(dealt(pad, true))).toBe(1);
    expect(sizes(withNewPlayer(dealt(pad, true)))).toEqual([1, 1, 1, 1]);
  });

  test("you keep your place when another player leaves", () => {
    expect(withoutPlayer({ ...pad, me: cy }, ana).me).toBe(1);
  });

  test("turns follow a player who changes seats", () => {
    const before = padWith(guess, accusation, fact, toAll, { ...fact, owner: bo });
    const after = movedUp(before, bo);
    const story = (pad: Pad) => pad.turns.map((turn) => narrate(pad, turn));
    expect(after.players.map(({ name }) => name)).toEqual(["Bo", "Ana", "Cy"]);
    expect(story(after)).toEqual(story(before));
  });

  test("a hand is forgotten with other cards, or by an onlooker", () => {
    expect(withCategories(pad, padWith().categories).hand).toEqual(pad.hand);
    expect(withCategories(pad, pad.categories.slice(1)).hand).toEqual([]);
    expect(finished({ ...pad, me: undefined }).hand).toEqual([]);
  });
});

describe("editions", () => {
  const everyone = { ...pad, everyone_shows: true };

  test("where everyone shows, a guess is whole once all have answered", () => {
    const asked = cards.reduce(withCard, freshDraft(everyone, ana));
    const draft = withShow(withShow(asked, { player: cy }), { player: bo, card: net });
    expect(turnOf(draft)).toBeUndefined();
    expect(turnOf({ ...draft, reply: {} })).toEqual(toAll);
    expect(narrate(pad, toAll).answer).toBe("Bo showed Net; Cy showed a card");
  });

  test("a show lapses with its player, and its card with the guess", () => {
    const draft = draftOf(pad, toAll);
    expect(withoutShow(draft, bo).shows).toEqual([{ player: cy }]);
    expect(withPlayer(draft, bo).shows).toEqual([{ player: cy }]);
    expect(withCard({ ...draft, step: 1 }, oar).shows).toEqual([{ player: bo }, { player: cy }]);
  });

  test("a guess from before the edition was set gains no passes by being opened", () => {
    const opened = (shown_by?: number) =>
      turnOf(draftOf(everyone, { type: "guess", by: ana, cards, shown_by }));
    expect(opened(bo)).toMatchObject({ shows: [{ player: bo }], passed: [] });
    expect(opened(cy)).toMatchObject({ shows: [{ player: cy }], passed: undefined });
    expect(opened()).toMatchObject({ shows: [], passed: undefined });
  });

  test("face-down cards come out of the spare cards, or else out of the hands", () => {
    expect(sizes(withFaceDown(pad, 4))).toEqual([1, 1, 1]);
    const spare = withFaceDown(dealt(pad, true), 1);
    expect([sizes(spare), leftOver(spare)]).toEqual([[2, 2, 2], 0]);
    expect(narrate(spare, { ...fact, owner: envelope + 1 }).lead).toBe("Oar is not face down");
  });

  test("a turn half entered before there were editions still has its table", () => {
    expect(tableKey(pad)).toBe(JSON.stringify([pad.categories, pad.players, ana]));
  });

  test("a renamed card keeps its number", () => {
    expect(cardNames(withCardName(pad, net, "Seine"), cards)).toBe("Otter · Seine · Ford");
  });
});

describe("repairs", () => {
  test("each says what it changes", () => {
    const slip = (meant: Turn) => Object.values(slipOf(pad, guess, meant));
    expect(slip({ ...guess, by: bo })).toEqual(["guesser", "Bo guessed"]);
    expect(slip({ ...guess, cards: [stoat, net, ford] })).toEqual(["card", "Stoat, not Otter"]);
    expect(slip({ type: "guess", by: ana, cards })).toEqual(["outcome", "Nobody showed a card"]);
  });

  test("cards move between hands and the face-down pile", () => {
    const table = withFaceDown(pad, 4);
    const resize = { from: envelope + 1, to: bo, cards: 1 };
    expect([sizes(resized(table, resize)), resized(table, resize).face_down]).toEqual([[1, 2, 1], 3]);
    expect(resizeLabel(table, resize)).toBe("Bo has 2 cards, and 3 cards face down");
    expect(suspectsSizes(table, { ...clash, resizes: [resize] })).toBe(true);
    expect(suspectsSizes(pad, { ...clash, resizes: [{ from: cy, to: bo, cards: 1 }] })).toBe(false);
  });
});

describe("history", () => {
  const start: History<number> = { past: [], present: 0, future: [] };

  test("undo and redo are opposites, and a change ends the future", () => {
    const history = changed(changed(start, 1, "one"), 2, "two");
    expect(undone(history).present).toBe(1);
    expect(redone(undone(history))).toEqual(history);
    expect(changed(undone(history), 3, "three").future).toEqual([]);
    expect(undone(start)).toBe(start);
  });

  test("only the latest changes are kept", () => {
    let history = start;
    for (let value = 1; value <= longestHistory + 5; value++) history = changed(history, value, "");
    expect(history.past[0]?.value).toBe(5);
  });
});

describe("words", () => {
  test("only a proved chance reads as certain", () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  });

  test("a clash names all its parts", () => {
    expect(clashSentence(clash)).toBe("Turn 2 does not fit the hand sizes.");
    expect(clashSentence({ ...clash, turns: [0, 3], hand: true })).toBe(
      "Turn 1, turn 4 and your hand cannot all be right.",
    );
  });
});
