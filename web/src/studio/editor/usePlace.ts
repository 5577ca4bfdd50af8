import { type RefObject, useEffect, useLayoutEffect, useState } from "react";
import { keepDraft, readDraft } from "../../kit/drafts";
import type { SourcePlace } from "./Source";

export type Place = {
  entry?: string;
  page?: string;
  source?: SourcePlace;
  /** The spot to bring into view. */
  spot?: string;
};

/** Where the writer is in a draft. A reload or a trial game comes back to it. */
export function usePlace(draft: string) {
  const name = `studio.place.${draft}`;
  const [place, setPlace] = useState(() => readDraft<Place>(name) ?? {});
  const move = (next: Place) => {
    keepDraft(name, { ...next, spot: undefined });
    keepDraft(`${name}.scroll`, undefined);
    setPlace(next);
  };
  return [place, move] as const;
}

export function useScrolling(draft: string, place: Place, scroller: RefObject<HTMLElement | null>) {
  const name = `studio.place.${draft}.scroll`;
  useLayoutEffect(() => {
    const page = scroller.current;
    page?.scrollTo(0, readDraft<number>(name) ?? 0);
    const fields = [...(page?.querySelectorAll<HTMLElement>("[data-spot]") ?? [])];
    const field = fields.findLast(({ dataset }) => place.spot?.startsWith(dataset.spot ?? ""));
    field?.closest("details")?.setAttribute("open", "");
    field?.scrollIntoView({ block: "center" });
    field?.querySelector<HTMLElement>("input, select, [contenteditable]")?.focus({ preventScroll: true });
  }, [name, place, scroller]);
  useEffect(() => {
    const page = scroller.current;
    const remember = () => keepDraft(name, page?.scrollTop);
    page?.addEventListener("scroll", remember);
    return () => page?.removeEventListener("scroll", remember);
  }, [name, scroller]);
}
