import type { Founded, NewRoom, SceneQuery, Score, ScoresQuery } from "../../generated/protocol";
import { call } from "../../kit/call";
import { deviceKey } from "../identity/deviceKey";

export { fetchCatalog } from "../library/api";

const callWithKey = async <Answer>(route: string, body: object) =>
  call<Answer>(route, { ...body, key: await deviceKey() });

export const fetchScene = (query: SceneQuery, signal: AbortSignal) => call<unknown>("scene", query, signal);
export const fetchScores = (change: Omit<ScoresQuery, "key"> = {}) => callWithKey<Score[]>("scores", change);
export const createRoom = (order: Omit<NewRoom, "key">) => callWithKey<Founded>("rooms", order);
export const claimHosting = (room: string, pass: string) =>
  callWithKey<unknown>("device/claim", { room, pass });
