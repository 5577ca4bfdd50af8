import type { Action, Investigator, OpenLead, Scene, View } from "../../../generated/casefile";
import { capitalised, counted, listOf } from "../../../kit/words";
import { countOf } from "../board/pool";
import { clock, costOf, hoursOf, leadIn, placeName, profileOf, tollOf } from "../wording";

/** What a player should know before confirming. */
export type Consequences = { subject?: string; facts: string[]; warnings: string[] };

function overtime(scene: Scene, view: View, fewest: number, most: number): string[] {
  const stressAfter = (hours: number) => Math.min(hours, Math.max(0, view.hour + hours - scene.day_ends));
  const [least, worst] = [stressAfter(fewest), stressAfter(most)];
  if (worst === 0) return [];
  const amount = least === worst ? worst : least === 0 ? `up to ${worst}` : `${least}–${worst}`;
  const limit = countOf(view, "stress") + worst >= scene.stress_limit;
  return [
    `This ${least > 0 ? "is likely to" : "may"} run past ${clock(scene.day_ends)}, for ${amount} Stress.`,
    ...(limit ? ["That could reach your limit, which ends the investigation."] : []),
  ];
}

function following(lead: OpenLead, scene: Scene, view: View): Consequences {
  const { usual_hours: usual, cost } = lead;
  const toll = tollOf(lead, view.place, scene);
  return {
    facts: [
      `${placeName(scene, lead.place)}. Such leads usually take ${hoursOf(usual)}.`,
      ...(toll ? [`This one also costs ${toll}.`] : []),
    ],
    warnings: overtime(scene, view, usual.fewest + cost.hours, usual.most + cost.hours),
  };
}

function lapsing(view: View): string[] {
  const leads = view.digs.filter((dig) => !dig.left_behind && !dig.barred).map(({ lead }) => `${lead}`);
  return leads.length > 0 ? [`You give up the chance to dig deeper into ${listOf(leads)}.`] : [];
}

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
      const token = dig && countOf(view, dig.skill) > 0 ? dig.skill : "wild";
      const spent = `This spends a ${capitalised(token)} token for good. You have ${countOf(view, token)}.`;
      return {
        subject: dig?.offer,
        ...(action.type === "dig" ? plain(spent) : plain(ability("brandt"), spent)),
      };
    }
    case "choose": {
      const chosen = view.choice.find(({ paper }) => paper === action.paper);
      const lead = chosen && leadIn(chosen, view.place, scene);
      const { facts, warnings } = lead ? following(lead, scene, view) : plain();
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
        warnings: overtime(scene, view, own.cost.hours, own.cost.hours),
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
        facts: ["The final report opens, and you can still read all that you have."],
        warnings: ["You give up the time that is left, and can follow no more leads."],
      };
    default:
      return plain();
  }
}
