import { Hand as HandIcon, Layers, NotebookPen, ScrollText } from "lucide-react";
import { type Drawer, Drawers } from "../../kit/Drawers";
import { useWide } from "../../kit/hooks";
import { useManor } from "./context";
import { Gallery } from "./Gallery";
import { Hand } from "./Hand";
import { Log } from "./Log";
import { Notebook } from "./notebook/Notebook";
import type { Draft } from "./notebook/useDraft";

export function Things({ draft }: { draft: Draft }) {
  const { scene, seat, invitation } = useManor();
  const own: Drawer[] = [{ name: "Notebook", icon: NotebookPen, content: <Notebook draft={draft} /> }];
  if (!useWide()) own.push({ name: "Hand", icon: HandIcon, content: <Hand /> });
  const drawers = [
    ...(seat === undefined ? [] : own),
    { name: "Log", icon: ScrollText, content: <Log /> },
    { name: "Cards", icon: Layers, content: <Gallery set={scene.set} /> },
  ];
  return <Drawers {...{ drawers, invitation }} />;
}
