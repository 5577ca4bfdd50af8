import { Cases } from "../campaign/Cases";
import { Story } from "../casefile/Story";
import { casefileSections } from "../casefile/sections";
import type { Finding } from "../checking/findings";
import type { Work } from "../files/work";
import { manorSections } from "../manor/sections";
import { whispersSections } from "../whispers/sections";
import type { Page, Section } from "./desk";

function campaignSections(work: Work): Section[] {
  const covers = work.parts.flatMap((part) => [part.at("cast"), part.at("timeline")]);
  const cases = { id: "opening", title: "The campaign", covers: work.parts, body: <Cases /> };
  const story = { id: "story", title: "Cast and timeline", covers, body: <Story /> };
  return [{ pages: work.game === "casefile" ? [cases, story] : [cases] }];
}

const byGame: Record<string, (work: Work) => Section[]> = {
  casefile: casefileSections,
  whispers: whispersSections,
  manor: manorSections,
};

export const sectionsOf = (work: Work) =>
  work.kind === "campaign" ? campaignSections(work) : (byGame[work.game]?.(work) ?? []);

export function pageOf({ spot }: Finding, pages: Page[]) {
  const closeness = ({ covers }: Page) =>
    Math.max(0, ...covers.map(({ id }) => (spot.startsWith(id) ? id.length : 0)));
  return pages
    .filter((page) => closeness(page) > 0)
    .sort((one, other) => closeness(other) - closeness(one))[0];
}
