import { useState } from "react";
import { useBackSteps } from "../../kit/back";
import { useWide } from "../../kit/hooks";
import { type Document, type Dossier, isRecord } from "./dossier";

export type Tool = "terminal" | "files" | "notes" | "pins";
export type Pane = "board" | "reader" | Tool;

/** A document by its key, with any words to mark in it. */
export type Page = { key: string; marked?: string[] };

export type Screen = { at: "records" } | ({ at: "record" } & Page) | { at: "signatures"; code?: string };

export type Navigation = ReturnType<typeof useNavigation>;

/** `page` is open on top of the latest cards. */
type Place = { pane: Pane; tool: Tool; screen: Screen; page?: Page };

const firstPlace: Place = { pane: "reader", tool: "terminal", screen: { at: "records" } };

function withPane(place: Place, pane: Pane): Place {
  if (pane !== "board" && pane !== "reader") return { ...place, pane, tool: pane };
  return { ...place, pane, tool: pane === "board" && place.tool === "pins" ? "terminal" : place.tool };
}

function isShown(wanted: Pane, { pane, tool }: Place, wide: boolean) {
  if (!wide) return wanted === pane;
  return wanted === "reader" || wanted === tool || (wanted === "board" && tool !== "pins");
}

/** The same for two places that look the same. */
const lookOf = (place: Place, wide: boolean) =>
  JSON.stringify([
    wide ? place.tool : place.pane,
    isShown("reader", place, wide) && place.page?.key,
    isShown("terminal", place, wide) && place.screen,
  ]);

/** Where this device is looking. A phone shows one pane; a laptop shows the board, the reader and a tool. */
export function useNavigation({ spread, newest }: Dossier) {
  const wide = useWide();
  const [{ place, earlier }, setTrail] = useState({ place: firstPlace, earlier: [] as Place[] });
  /** The latest cards that this device has turned to. A team-mate's new ones wait until it does so again. */
  const [latest, setLatest] = useState({ spread, newest });

  // Returning to a place shortens the way back, so that Back never goes round in circles.
  const visit = (next: Place) => {
    const trail = [...earlier, place];
    const seen = trail.findIndex((other) => lookOf(other, wide) === lookOf(next, wide));
    setTrail({ place: next, earlier: seen < 0 ? trail : trail.slice(0, seen) });
  };
  const toScreen = (screen: Screen) => visit(withPane({ ...place, screen }, "terminal"));
  const toPage = (page: Page) => visit(withPane({ ...place, page }, "reader"));
  const toLatest = () => {
    setLatest({ spread, newest });
    setTrail({ place: withPane({ ...place, page: undefined }, "reader"), earlier: [] });
  };
  const back = () => {
    const previous = earlier.at(-1);
    if (previous) setTrail({ place: previous, earlier: earlier.slice(0, -1) });
    else toLatest();
  };
  useBackSteps(earlier.length, back);

  return {
    ...place,
    wide,
    latest,
    /** Whether cards have arrived that this device has not turned to. */
    behind: latest.newest !== newest,
    shows: (wanted: Pane) => isShown(wanted, place, wide),
    toPane: (pane: Pane) => visit(withPane(place, pane)),
    toScreen,
    toLatest,
    toPage,
    toDocument: ({ key, paper }: Document) =>
      isRecord(paper) ? toScreen({ at: "record", key }) : toPage({ key }),
    back,
  };
}
