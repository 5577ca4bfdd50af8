import type { Founded, NewRoom, SceneQuery, Score, ScoresQuery } from "../../generated/protocol";
import { call } from "../../kit/call";

export { fetchCatalog } from "../library/api";

export const fetchScene = (query: SceneQuery) => call<unknown>("scene", query);
export const fetchScores = (query: ScoresQuery) => call<Score[]>("scores", query);
export const foundRoom = (order: NewRoom) => call<Founded>("rooms", order);
