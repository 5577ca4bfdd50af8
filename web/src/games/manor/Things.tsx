import { Hand as HandIcon, Layers, NotebookPen, ScrollText } from "lucide-react";
import { type Drawer, Drawers } from "../../kit/Drawers";
import { useWide } from "../../kit/hooks";
import { useManor } from "./context";
import { Gallery } from "./Gallery";
import { Hand } from "./Hand";
import { Log } from "./Log";
import { Notebook } from "./notebook/Notebook";
import { useDraft } from "./notebook/useDraft";

export function Things() {
  const { scene, seat, invitation } = useManor();
  // It lives here so that unsaved marks are still there when the notebook is opened again.
  const draft = useDraft();
  const own: Drawer[] = [{ name: "Notebook", icon: NotebookPen, content: <Notebook draft={draft} /> }];
  if (!useWide()) own.push({ name: "Hand", icon: HandIcon, content: <Hand /> });
  const drawers = [
    ...(seat === undefined ? [] : own),
    { name: "Log", icon: ScrollText, content: <Log /> },
    { name: "Cards", icon: Layers, content: <Gallery set={scene.set} /> },
  ];
  return <Drawers {...{ drawers, invitation }} />;
}
