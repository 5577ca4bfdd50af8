import { useState } from "react";
import { useWide } from "../../kit/hooks";
import { type Document, isRecord } from "./dossier";

export type Tool = "terminal" | "files" | "notes" | "pins";
export type Pane = "board" | "reader" | Tool;

/** A document by its key, with any words to mark in it. */
export type Page = { key: string; marked?: string[] };

export type Screen = { at: "records" } | ({ at: "record" } & Page) | { at: "signatures"; code?: string };

export type Navigation = ReturnType<typeof useNavigation>;

/** Where this device is looking. A phone shows one pane; a laptop shows the board, the reader and a tool. */
export function useNavigation() {
  const wide = useWide();
  const [pane, setPane] = useState<Pane>("reader");
  const [tool, setTool] = useState<Tool>("terminal");
  /** The pages opened on top of the latest cards. */
  const [trail, setTrail] = useState<Page[]>([]);
  const [screen, setScreen] = useState<Screen>({ at: "records" });
  /** Whether cards have arrived that this device has not turned to. */
  const [behind, setBehind] = useState(false);

  const toPane = (next: Pane) => {
    setPane(next);
    if (next !== "board" && next !== "reader") setTool(next);
    else if (next === "board" && tool === "pins") setTool("terminal");
  };
  const toScreen = (next: Screen) => {
    setScreen(next);
    toPane("terminal");
  };
  const toLatest = () => {
    setTrail([]);
    setBehind(false);
    toPane("reader");
  };
  const toPage = (page: Page) => {
    setTrail([...trail.filter(({ key }) => key !== page.key), page]);
    toPane("reader");
  };

  return {
    wide,
    pane,
    tool,
    page: trail.at(-1),
    screen,
    behind,
    shows: (wanted: Pane) =>
      wide
        ? wanted === "reader" || wanted === tool || (wanted === "board" && tool !== "pins")
        : wanted === pane,
    toPane,
    toScreen,
    toLatest,
    toPage,
    toDocument: ({ key, paper }: Document) =>
      isRecord(paper) ? toScreen({ at: "record", key }) : toPage({ key }),
    back: () => (trail.length > 1 ? setTrail(trail.slice(0, -1)) : toLatest()),
    fallBehind: () => setBehind(true),
  };
}
