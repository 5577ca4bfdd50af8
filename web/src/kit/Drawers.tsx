import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "./Button";
import styles from "./Drawers.module.css";
import { useWide } from "./hooks";
import { Sheet } from "./Sheet";

export type Drawer = { name: string; icon: LucideIcon; content: ReactNode };

type Props = { drawers: Drawer[]; invitation?: ReactNode };

/** A phone's row of buttons, each of which opens a sheet. */
function Dock({ drawers }: Props) {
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
function SidePanel({ drawers, invitation }: Props) {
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

/** What a player keeps beside the table, such as a notebook and a log. Its grid area is "drawers". */
export function Drawers(props: Props) {
  return useWide() ? <SidePanel {...props} /> : <Dock {...props} />;
}
