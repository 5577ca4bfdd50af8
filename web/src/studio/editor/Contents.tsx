import { CircleAlert, Plus } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../kit/Button";
import { NameSheet } from "../forms/naming";
import { type Section, useDesk } from "./desk";
import styles from "./Editor.module.css";

type Props = { sections: Section[]; current?: string; faulty: Set<string | undefined> };

export function Contents({ sections, current, faulty }: Props) {
  const { goTo } = useDesk();
  const [addingTo, setAddingTo] = useState<string>();
  const adding = sections.find(({ title }) => title && title === addingTo)?.adding;
  return (
    <>
      {sections.map(({ title, pages, adding }) => (
        <div key={title ?? ""}>
          {adding && (
            <div className={styles.sectionTitle}>
              <span className="eyebrow">{title}</span>
              <IconButton icon={Plus} label={adding.label} onClick={() => setAddingTo(title)} />
            </div>
          )}
          {pages.map((page) => (
            <button
              key={page.id}
              type="button"
              className={styles.pageLink}
              aria-current={page.id === current && "page"}
              onClick={() => goTo(page.id)}
            >
              <span dir="auto">{page.title}</span>
              {faulty.has(page.id) && <CircleAlert size={16} role="img" aria-label="has a problem" />}
            </button>
          ))}
        </div>
      ))}
      {adding && (
        <NameSheet
          title={adding.label}
          verb="Add"
          {...adding.naming}
          onName={(name) => goTo(adding.add(name))}
          onClose={() => setAddingTo(undefined)}
        />
      )}
    </>
  );
}
