import type { Catalog, Founded, NewRoom, SceneQuery, Score, ScoresQuery } from "../../generated/protocol";

/** A GET, or a POST if there is a body. It throws the server's reason, which a player can read. */
export async function call<Answer>(route: string, body?: unknown): Promise<Answer> {
  const request = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw new Error(answer?.error ?? "The server cannot be reached. Check that it is running.");
}

export const fetchCatalog = () => call<Catalog>("catalog");
export const fetchScene = (query: SceneQuery) => call<unknown>("scene", query);
export const fetchScores = (query: ScoresQuery) => call<Score[]>("scores", query);
export const foundRoom = (order: NewRoom) => call<Founded>("rooms", order);
