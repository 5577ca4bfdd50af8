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
import { call } from "../kit/call";

export const fetchSets = () => call<CardSet[]>("assistant/sets", {});
export const readCards = (text: string) => call<CardList>("assistant/cards", new Blob([text]));
export const analyse = (pad: Pad) => call<Analysis>("assistant/analysis", pad);
export const explain = (query: WhyQuery) => call<Why>("assistant/why", query);
export const advise = (query: AdviceQuery) => call<Advice>("assistant/advice", query);
export const exportNotes = (pad: Pad) => call<Exported>("assistant/export", pad);
export const importNotes = (file: File) => call<Imported>("assistant/import", file);
