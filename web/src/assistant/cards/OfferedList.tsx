import { useEffect, useState } from "react";
import { dropFragment } from "../../kit/addresses";
import { Sheet } from "../../kit/Sheet";
import { toast } from "../../kit/Toasts";
import { cardList, notes, pickCards, setup } from "../store";
import { SaveList } from "./SaveList";
import { linkMark, listIn, type SavedList } from "./savedLists";

/** Offers to save the list in the link by which the page was opened. */
export function OfferedList() {
  const [list, setList] = useState<SavedList>();
  useEffect(() => {
    const read = () => {
      if (!location.hash.startsWith(linkMark)) return;
      const found = listIn(location.hash);
      dropFragment();
      setList(found);
      if (!found) toast("This link to a list of cards is damaged or cut short. Ask for it again.");
    };
    read();
    window.addEventListener("hashchange", read);
    return () => window.removeEventListener("hashchange", read);
  }, []);
  if (!list) return null;

  const saved = ({ categories }: SavedList) => {
    const firstVisit = !notes.get() && !setup.get() && !cardList.get();
    if (firstVisit) pickCards(categories);
    else toast("Saved. It is under Your lists when you choose a game’s cards.");
    setList(undefined);
  };
  return (
    <Sheet title="A list of cards for you" onClose={() => setList(undefined)}>
      <SaveList key={list.name} list={list} onSaved={saved} />
      {[...list.categories.entries()].map(([index, { name, cards }]) => (
        <div key={index}>
          <h3 className="eyebrow">{name}</h3>
          <p>{cards.join(" · ")}</p>
        </div>
      ))}
    </Sheet>
  );
}
