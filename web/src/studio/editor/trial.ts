import type { Approach } from "../../generated/outlines";
import type { NewRoom } from "../../generated/protocol";
import { fetchReport, openTrial } from "../api";
import { type Work, worksIn } from "../files/work";
import type { Session } from "../saving/session";

export type Player = Pick<NewRoom, "key" | "host">;

const idOf = ({ entry }: Work) => `draft/${entry}`;
const everyInvestigator = ["haddad", "brandt", "okonjo", "lindqvist", "maddox"];

/** A set is played on the draft's own board if it has one, and otherwise on the usual board if it fits that. */
function manorOptions(works: Work[]) {
  const [set, board] = ["card set", "board"].map((kind) => works.find((work) => work.kind === kind));
  const fitsUsualBoard = set?.top.at("rooms").items.length === 9;
  return {
    card_set: set && idOf(set),
    layout: board && idOf(board),
    board: board !== undefined || fitsUsualBoard,
  };
}

async function movesTo(draft: string, entry: string, lead: string) {
  const approaches: Approach[] = JSON.parse(await fetchReport({ draft, entry }, "approaches"));
  const approach = approaches.find((each) => each.lead === +lead);
  if (!approach) throw new Error("No way was found for a team to reach this lead in time. Look at the map.");
  return approach.moves;
}

/** Opens a room in which the work is being played, and gives its code. A campaign is tried from its first case. */
export async function startTrial(session: Session, work: Work, player: Player, lead?: string) {
  await session.settle();
  const { draft } = session;
  const works = worksIn(session.state.get().files);
  const first = `${work.folder}${work.top.at("cases").texts[0]}/`;
  const played = work.kind === "campaign" ? works.find(({ folder }) => folder === first) : work;
  if (!played) throw new Error("Add a case first.");
  const { game } = played;
  const options =
    game === "manor" ? manorOptions(works) : { case_id: idOf(played), team: lead && everyInvestigator };
  const bots = game === "casefile" ? [] : undefined;
  const moves = lead ? await movesTo(draft, played.entry, lead) : [];
  return (
    await openTrial({ draft, moves, room: { ...player, game, options, bots, pace: "brisk", start: true } })
  ).code;
}
