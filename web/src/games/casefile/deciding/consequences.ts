import type {
  Action,
  ChoiceOption,
  Investigator,
  OpenLead,
  Overtime,
  Scene,
  View,
} from "../../../generated/casefile";
import { capitalised, counted, listOf } from "../../../kit/words";
import { countOf } from "../board/pool";
import { patienceOf, speakerOf } from "../confronting/testimony";
import { clock, costOf, hoursOf, placeName, profileOf, tollOf } from "../wording";

/** What a player should know before confirming, as the view gives it. */
export type Consequences = { subject?: string; facts: string[]; warnings: string[] };

function overtimeWarnings(overtime: Overtime | undefined, scene: Scene, view: View): string[] {
  if (!overtime) return [];
  const { least_stress: least, most_stress: most } = overtime;
  const amount = least === most ? most : least === 0 ? `up to ${most}` : `${least}–${most}`;
  const likelihood = least > 0 ? "is likely to" : "may";
  return [
    view.hour >= scene.day_ends
      ? `The working day is over, so this ${likelihood} add ${amount} Stress.`
      : `This ${likelihood} run past ${clock(scene.day_ends)}, for ${amount} Stress.`,
    ...(overtime.may_reach_limit ? ["That could reach your limit, which ends the investigation."] : []),
  ];
}

function following(
  { place, usual_hours, cost, overtime }: OpenLead | ChoiceOption,
  scene: Scene,
  view: View,
): Consequences {
  if (!usual_hours) return { facts: [], warnings: [] };
  const toll = tollOf(cost);
  return {
    facts: [
      `${placeName(scene, place)}. Such leads usually take ${hoursOf(usual_hours)}.`,
      ...(toll ? [`This one also costs ${toll}.`] : []),
    ],
    warnings: overtimeWarnings(overtime, scene, view),
  };
}

const lapsing = (view: View) =>
  view.lapsing.length > 0
    ? [`You give up the chance to dig deeper into ${listOf(view.lapsing.map(String))}.`]
    : [];

export function consequencesOf(action: Action, scene: Scene, view: View): Consequences {
  const plain = (...facts: string[]) => ({ facts, warnings: [] });
  const ability = (who: Investigator) => `${profileOf(scene, who)?.about} Once a day.`;

  switch (action.type) {
    case "follow": {
      const lead = view.leads.find((open) => open.lead === action.lead);
      if (!lead) return plain();
      const { facts, warnings } = following(lead, scene, view);
      return { subject: lead.title, facts, warnings: [...warnings, ...lapsing(view)] };
    }
    case "dig":
    case "second_look": {
      const dig = view.digs.find(({ lead }) => lead === action.lead);
      if (!dig) return plain();
      const spent = `This spends a ${capitalised(dig.spends)} token for good. You have ${countOf(view, dig.spends)}.`;
      return {
        subject: dig.offer,
        ...(action.type === "dig" ? plain(spent) : plain(ability("brandt"), spent)),
      };
    }
    case "choose": {
      const chosen = view.choice.find(({ paper }) => paper === action.paper);
      const { facts, warnings } = chosen ? following(chosen, scene, view) : plain();
      const others = view.choice.filter((option) => option !== chosen);
      return {
        subject: chosen?.title,
        facts,
        warnings: [...warnings, ...others.map(({ title }) => `“${title}” closes for good.`)],
      };
    }
    case "perform": {
      const own = view.actions.find((offer) => offer.action === action.action);
      if (!own) return plain();
      return {
        subject: own.offer,
        facts: [`It costs ${costOf(own.cost) || "nothing"}.`],
        warnings: overtimeWarnings(own.overtime, scene, view),
      };
    }
    case "confront": {
      const [witness] = speakerOf(view, action) ?? [];
      if (!witness) return plain();
      return {
        facts: [
          `It costs ${costOf(witness.cost) || "nothing"}, hit or miss.`,
          patienceOf(witness.witness, witness.tries_left),
        ],
        warnings: overtimeWarnings(witness.overtime, scene, view),
      };
    }
    case "write_report":
      return plain("It takes an hour, once a day, and earns Authority.");
    case "favour":
      return plain(ability("okonjo"));
    case "improvise":
      return plain(ability("lindqvist"));
    case "rally":
      return plain(ability("maddox"));
    case "end_day": {
      const left = scene.day_ends - view.hour;
      return {
        facts: [
          view.day === scene.days
            ? "This is the last day. The final report comes next."
            : `Day ${view.day + 1} starts at ${clock(scene.day_starts)}, at ${placeName(scene, "headquarters")}.`,
        ],
        warnings: [
          ...(left > 0
            ? [
                `You leave ${counted(left, "working hour")} unused. Whatever the afternoon brings will still happen.`,
              ]
            : []),
          ...(left > 0 && view.day === scene.days ? ["“Close the case early” stops the clock now."] : []),
          ...lapsing(view),
        ],
      };
    }
    case "close_case":
      return {
        facts: [
          "The final report opens, and you can still read all that you have.",
          ...(view.early_points > 0
            ? [`If you prove every main answer, closing now earns ${counted(view.early_points, "point")}.`]
            : []),
        ],
        warnings: ["You give up the time that is left, and can follow no more leads."],
      };
    default:
      return plain();
  }
}
