import {
  BookOpenText,
  ClipboardPen,
  type LucideIcon,
  MapIcon,
  Monitor,
  NotebookPen,
  Pin,
  Search,
} from "lucide-react";
import { useCasefile } from "./context";
import type { Pane } from "./navigation";
import styles from "./Tabs.module.css";
import { useUnopened } from "./terminal/useUnopened";

type Tab = { pane: Pane; label: string; icon: LucideIcon; news?: boolean };

export function Tabs() {
  const { go, dossier } = useCasefile();
  const { unopened } = useUnopened();
  const always: Tab[] = [
    dossier.report
      ? { pane: "board", label: "Report", icon: ClipboardPen }
      : { pane: "board", label: "Board", icon: MapIcon },
    { pane: "reader", label: "Read", icon: BookOpenText, news: go.behind },
  ];
  const tools: Tab[] = [
    { pane: "terminal", label: "Terminal", icon: Monitor, news: unopened.size > 0 },
    { pane: "files", label: "Search", icon: Search },
    { pane: "notes", label: "Notes", icon: NotebookPen },
    { pane: "pins", label: "Pins", icon: Pin },
  ];
  return (
    <nav className={styles.tabs} aria-label="The desk">
      {[...(go.wide ? [] : always), ...tools].map(({ pane, label, icon: Icon, news }) => (
        <button
          key={pane}
          type="button"
          aria-current={go.shows(pane)}
          onClick={() => (pane === "reader" && go.behind ? go.toLatest() : go.toPane(pane))}
        >
          <Icon size={20} aria-hidden />
          {label}
          {news && <span className={styles.news} role="img" aria-label="(new)" />}
        </button>
      ))}
    </nav>
  );
}
