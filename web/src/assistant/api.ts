import type {
  Advice,
  AdviceQuery,
  Analysis,
  CardList,
  CardSet,
  Exported,
  Imported,
  Pad,
  ShowAdvice,
  ShowQuery,
  Why,
  WhyQuery,
} from "../generated/assistant";
import { call } from "../transport/call";

export const fetchSets = (signal: AbortSignal) => call<CardSet[]>("assistant/sets", {}, { signal });
export const readCards = (text: string, signal: AbortSignal) =>
  call<CardList>("assistant/draft-cards", new Blob([text]), { signal });
export const analyse = (pad: Pad, signal: AbortSignal) =>
  call<Analysis>("assistant/analysis", pad, { signal });
/** As `analyse`, but it leaves out the likeliest envelopes where they would hold up the grid. */
export const analyseGrid = (pad: Pad, signal: AbortSignal) =>
  call<Analysis>("assistant/grid", pad, { signal });
export const explain = (query: WhyQuery, signal: AbortSignal) =>
  call<Why>("assistant/why", query, { signal });
export const advise = (query: AdviceQuery, signal: AbortSignal) =>
  call<Advice>("assistant/advice", query, { signal });
export const adviseShowing = (query: ShowQuery, signal: AbortSignal) =>
  call<ShowAdvice>("assistant/showing", query, { signal });
export const exportNotes = (pad: Pad, signal?: AbortSignal) =>
  call<Exported>("assistant/export", pad, { signal });
/** Throws the reason if the pad breaks a rule of notes, such as that names differ. Nothing is counted. */
export const check = (pad: Pad, signal?: AbortSignal) => exportNotes(pad, signal).then(() => true);
export const importNotes = (file: File) => call<Imported>("assistant/import", file);
