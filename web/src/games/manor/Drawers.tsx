import clsx from "clsx";
import { Hand as HandIcon, Layers, type LucideIcon, NotebookPen, ScrollText } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { useManor } from "./context";
import styles from "./Drawers.module.css";
import { Gallery } from "./Gallery";
import { Hand } from "./Hand";
import { Log } from "./Log";
import { Notebook } from "./notebook/Notebook";
import { useDraft } from "./notebook/useDraft";

type Drawer = { name: string; icon: LucideIcon; content: ReactNode };

function useDrawers(withHand: boolean): Drawer[] {
  const { scene, seat } = useManor();
  // It lives here so that unsaved marks are still there when the notebook is opened again.
  const draft = useDraft();
  const own: Drawer[] = [{ name: "Notebook", icon: NotebookPen, content: <Notebook draft={draft} /> }];
  if (withHand) own.push({ name: "Hand", icon: HandIcon, content: <Hand /> });
  return [
    ...(seat === undefined ? [] : own),
    { name: "Log", icon: ScrollText, content: <Log /> },
    { name: "Cards", icon: Layers, content: <Gallery set={scene.set} /> },
  ];
}

/** A phone's row of buttons, each of which opens a sheet. */
export function Dock() {
  const drawers = useDrawers(true);
  const [name, setName] = useState<string>();
  const open = drawers.find((drawer) => drawer.name === name);
  return (
    <nav className={styles.dock} aria-label="Your things">
      {drawers.map((drawer) => (
        <Button key={drawer.name} tone="quiet" icon={drawer.icon} onClick={() => setName(drawer.name)}>
          {drawer.name}
        </Button>
      ))}
      {open && (
        <Sheet title={open.name} onClose={() => setName(undefined)}>
          {open.content}
        </Sheet>
      )}
    </nav>
  );
}

/** The same things on a laptop, beside the board. */
export function SidePanel() {
  const { invitation } = useManor();
  const drawers = useDrawers(false);
  return (
    <Tabs.Root className={clsx("paper", styles.panel)} defaultValue={drawers[0]?.name}>
      {invitation && <div className={styles.invitation}>{invitation}</div>}
      <Tabs.List className={styles.tabs} aria-label="Your things">
        {drawers.map(({ name, icon: Icon }) => (
          <Tabs.Trigger key={name} value={name}>
            <Icon size={17} aria-hidden /> {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {drawers.map(({ name, content }) => (
        <Tabs.Content key={name} value={name} className={styles.page}>
          {content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
