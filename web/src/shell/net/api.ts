import type { Catalog, Founded, NewRoom, SceneQuery, Score, ScoresQuery } from "../../generated/protocol";
import { hostKey } from "../../kit/hostKey";
import { call } from "../../transport/call";
import { deviceKey } from "../identity/deviceKey";

const callWithKey = async <Answer>(route: string, body: object, signal?: AbortSignal) =>
  call<Answer>(route, { ...body, key: await deviceKey() }, { signal });

/** The host's catalog has the problems of drafts in full. */
export const fetchCatalog = (signal?: AbortSignal) =>
  call<Catalog>("catalog", undefined, { hostKey: hostKey.get(), signal });
export const fetchScene = (query: SceneQuery, signal?: AbortSignal) =>
  call<unknown>("scene", query, { signal });
export const fetchScores = (change: Omit<ScoresQuery, "key">, signal?: AbortSignal) =>
  callWithKey<Score[]>("scores", change, signal);
export const createRoom = (order: Omit<NewRoom, "key">) => callWithKey<Founded>("rooms", order);
export const claimHosting = (room: string, pass: string) =>
  callWithKey<unknown>("device/claim", { room, pass });
