// A case's lists, and what its players must find out about them.

import { nameKey } from "../files/files";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import { inFormula } from "./formulas";

export type List = { name: string; members: string[]; spot: Spot };

/** With `of`, there is one for each member of that list. With no `is`, it is a yes or a no. */
export type Unknown = { name: string; of?: List; is?: List; verb: string; distinct: boolean; spot: Spot };

export type World = { lists: List[]; unknowns: Unknown[] };

/** Something that a question can ask about, with a formula for it or else for each of its options. */
export type Topic = { label: string; list: List; about?: string; options?: Map<string, string> };

export function listFor(lists: List[], blank: string) {
  const named = (name: string) => lists.find((list) => nameKey(list.name) === nameKey(name));
  return named(blank) ?? named(blank.replace(/ \d+$/, ""));
}

/** An unknown of several lists at once is left out, as no sentence of the library can speak of it. */
export function worldOf(work: Work): World {
  const lists = work.entries("sets").map((spot) => ({ name: spot.key, members: spot.texts, spot }));
  const unknowns = work.entries("unknowns").flatMap((spot): Unknown[] => {
    const over = spot.at("of").texts;
    const of = listFor(lists, over[0] ?? "");
    const is = listFor(lists, spot.at("is").text);
    if (over.length > (of ? 1 : 0) || (spot.at("is").isSet && !is)) return [];
    const told = spot.at("told as").text.match(/^<([^>]+)> ([^<]+?)( <[^>]+>)?$/);
    const verb = told && of && listFor(lists, told[1] ?? "") === of ? (told[2] ?? "") : spot.key;
    return [{ name: spot.key, of, is, verb, distinct: spot.at("all different").isYes, spot }];
  });
  return { lists, unknowns };
}

/** Such as "the culprit". */
export const roleOf = ({ name }: Unknown) => (/^the /i.test(name) ? name : `the ${name}`);

export const rolesIn = ({ unknowns }: World, list: List) =>
  unknowns.filter(({ of, is }) => !of && is === list);

export function describeUnknown(unknown: Unknown) {
  const { name, of, is, verb, distinct } = unknown;
  if (!of) return is ? `Which ${is.name} is ${roleOf(unknown)}` : `Whether ${name}`;
  if (!is) return `For each ${of.name}, whether they ${verb}`;
  return `Each ${of.name} ${verb} which ${is.name}${distinct ? ", no two the same" : ""}`;
}

export function topicsOf(world: World): Topic[] {
  return world.unknowns.flatMap((unknown): Topic[] => {
    const { of, is, verb } = unknown;
    const name = inFormula(unknown.name);
    if (!is) return [];
    if (!of) return [{ label: describeUnknown(unknown), list: is, about: name }];
    const subjects = [
      ...rolesIn(world, of).map((role) => [roleOf(role), role.name]),
      ...of.members.map((member) => [member, member]),
    ];
    const forwards = subjects.map(([words = "", subject = ""]) => ({
      label: `Which ${is.name} ${words} ${verb}`,
      list: is,
      about: `${name}(${inFormula(subject)})`,
    }));
    const backwards = is.members.map((value) => ({
      label: `Which ${of.name} ${verb} ${value}`,
      list: of,
      options: new Map(of.members.map((each) => [each, `${name}(${inFormula(each)}) = ${inFormula(value)}`])),
    }));
    return unknown.distinct ? [...forwards, ...backwards] : forwards;
  });
}
