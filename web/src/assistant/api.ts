import type {
  Advice,
  AdviceQuery,
  Analysis,
  CardList,
  CardSet,
  Exported,
  Imported,
  Pad,
  Why,
  WhyQuery,
} from "../generated/assistant";
import { call } from "../transport/call";

export const fetchSets = (signal: AbortSignal) => call<CardSet[]>("assistant/sets", {}, { signal });
export const readCards = (text: string, signal: AbortSignal) =>
  call<CardList>("assistant/cards", new Blob([text]), { signal });
export const analyse = (pad: Pad, signal: AbortSignal) =>
  call<Analysis>("assistant/analysis", pad, { signal });
export const explain = (query: WhyQuery, signal: AbortSignal) =>
  call<Why>("assistant/why", query, { signal });
export const advise = (query: AdviceQuery, signal: AbortSignal) =>
  call<Advice>("assistant/advice", query, { signal });
export const exportNotes = (pad: Pad) => call<Exported>("assistant/export", pad);
export const importNotes = (file: File) => call<Imported>("assistant/import", file);
