import { Share2 } from "lucide-react";
import { useState } from "react";
import type { Category } from "../../generated/assistant";
import { Button, IconButton } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { pickCards, savedLists } from "../store";
import styles from "./Cards.module.css";
import { ListSheet } from "./ListSheet";
import { type SavedList, sameCards } from "./savedLists";

export function YourLists({ current }: { current: Category[] }) {
  const lists = useSignal(savedLists);
  const [shared, setShared] = useState<SavedList>();
  if (lists.length === 0) return null;
  return (
    <>
      <h3 className="eyebrow">Your lists</h3>
      <ul className="row">
        {lists.map((list) => (
          <li key={list.name} className={styles.saved}>
            <Button
              aria-pressed={sameCards(list.categories, current)}
              onClick={() => pickCards(list.categories)}
            >
              {list.name}
            </Button>
            <IconButton
              icon={Share2}
              label={`Share or delete ${list.name}`}
              onClick={() => setShared(list)}
            />
          </li>
        ))}
      </ul>
      {shared && <ListSheet {...shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
