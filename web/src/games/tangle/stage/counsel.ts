// The line under the buttons: why this is being asked, or what the move in hand would do.

import type { Question, Scene, Spot, ToModify, View } from "../../../generated/tangle";
import { counted } from "../../../kit/words";
import { kindOf, powerOf } from "../cards";
import { mayChooseToAdd, mustAdd, type Plan, previewOf } from "../plan";
import { centre, same, tileAt } from "../web/spots";

function aboutPicked(scene: Scene, view: View, question: ToModify, plan: Plan, spot: Spot): string {
  const tile = tileAt(view.web, spot);
  if (same(spot, centre))
    return "Headquarters takes all three changes. Your guess follows three rules, but earns one answer.";
  if (!tile) return "A new card goes here, as your only change.";
  if (tile.card === undefined)
    return "Nobody knows what this card will do. Flipping it up gives nothing away.";
  const preview = previewOf(question, plan.action);
  if (!preview && kindOf(scene, tile.card).kind === "arrow")
    return "Try a direction. Each thread follows the arrows from HQ, and its last card gives the rule on its tag.";
  if (!preview || kindOf(scene, tile.card).family === "modifying") return powerOf(scene, tile.card);
  const cover = view.notebook[view.seat ?? -1]?.length ?? 0;
  return preview.cover < cover
    ? `Rivals will see that your suspect is unlike this card: it can then be ${counted(preview.cover, "card")}, not ${cover}.`
    : "This tells your rivals nothing new about your suspect.";
}

function aboutModifying(scene: Scene, { turn, suspect }: View, question: ToModify, plan: Plan): string {
  if (plan.adding || mustAdd(question)) return "Tap a free place for the new card.";
  if (question.buddy) return "That was a Buddy: now change a glowing card beside it.";
  if (turn.out_of_service) return "Out of Service: you make no guess this turn.";
  if (question.previews.length === 0) return "You can change nothing more.";
  if (mayChooseToAdd(question)) return "No face-up card is open to you. Tap a glowing one, or add a new one.";
  if (turn.modified > 0)
    return question.may_trace
      ? "Your guess must follow one tag’s rule for each card changed. If it misses, rivals say which rules their suspect fits."
      : "Your suspect makes you change three cards.";
  const habit = suspect === undefined ? undefined : kindOf(scene, suspect).kind;
  const count = habit === "silent_killer" ? "only one" : habit === "unafraid" ? "three" : "up to three";
  return `Tap a glowing card to turn or flip it. Change ${count}.`;
}

function aboutReplacing({ phase }: View, count: number): string {
  if (phase.type === "replacing" && phase.cold_trail)
    return "The trail has gone cold, with no capture for a while. Tap a card to swap for a fresh one.";
  return count > 1
    ? `Your Pyromaniac was caught. Tap ${count} cards to swap for fresh ones.`
    : "Your suspect was caught, and you have a new one. Tap a card to swap for a fresh one.";
}

export function adviceFor(scene: Scene, view: View, question: Question, plan: Plan): string {
  const spot = plan.picked.at(-1);
  switch (question.type) {
    case "to_modify":
      return spot
        ? aboutPicked(scene, view, question, plan, spot)
        : aboutModifying(scene, view, question, plan);
    case "to_follow":
      return "The chain forks. Try each glowing end to see its rule.";
    case "to_swap":
      return "A chain ends on a Flee. Tap the neighbour that takes its place.";
    case "to_replace":
      return aboutReplacing(view, question.count);
    case "to_plant":
      return "Your Wallflower was caught. Tap a free place for it.";
    case "to_guess":
      if (question.payback)
        return "The suspect that you lost had Payback. No rule or habit binds this guess.";
      return question.approaches.length === 0 ? "Your Obsession makes you say “You have no suspect”." : "";
  }
}

/** What else bears on the move: the power of the card that was picked, or the habit of the seat's suspect. */
export function asideFor(scene: Scene, { web, suspect }: View, question: Question, plan: Plan): string {
  if (question.type === "to_modify" || question.type === "to_guess") {
    const bound = suspect !== undefined && !(question.type === "to_guess" && question.payback);
    return bound && kindOf(scene, suspect).family === "hand" ? powerOf(scene, suspect) : "";
  }
  const spot = plan.picked.at(-1);
  const card = spot && tileAt(web, spot)?.card;
  if (card === undefined) return "";
  const { kind, family } = kindOf(scene, card);
  return kind === "arrow" || family === "hand" ? "" : powerOf(scene, card);
}
