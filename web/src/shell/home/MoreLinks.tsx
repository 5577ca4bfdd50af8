import { ChevronRight, LibraryBig, type LucideIcon, NotebookPen, PenLine, Puzzle } from "lucide-react";
import { Link } from "wouter";
import styles from "./MoreLinks.module.css";

type Props = { href: string; icon: LucideIcon; title: string; children: string };

function PageLink({ href, icon: Icon, title, children }: Props) {
  return (
    <Link href={href} className={styles.link}>
      <Icon size={32} strokeWidth={1.5} aria-hidden />
      <span>
        <b>{title}</b> {children}
      </span>
      <ChevronRight aria-hidden />
    </Link>
  );
}

/** What the home page offers besides the games. */
export function MoreLinks() {
  return (
    <div className={styles.links}>
      <PageLink href="/puzzle" icon={Puzzle} title="Today’s puzzle">
        Prove where one card is. Easy on Monday, fiendish at the weekend.
      </PageLink>
      <PageLink href="/assistant" icon={NotebookPen} title="Playing from a box?">
        The table assistant keeps your notes, and gives exact odds with reasons.
      </PageLink>
      <PageLink href="/studio" icon={PenLine} title="Write your own">
        The studio checks a case as you write it, and proves that it can be solved.
      </PageLink>
      <PageLink href="/library" icon={LibraryBig} title="Your library">
        Import a card set, case or campaign, or export one for a friend.
      </PageLink>
    </div>
  );
}
