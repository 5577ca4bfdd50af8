import { useSignal } from "../../kit/signal";
import { savedLists } from "../store";
import { NameForm } from "./NameForm";
import { type SavedList, sameCards, withList } from "./savedLists";

type Props = { list: SavedList; onSaved?: (list: SavedList) => void };

export function SaveList({ list: { name, categories }, onSaved }: Props) {
  const lists = useSignal(savedLists);
  const replaces = (name: string) =>
    lists.some((list) => list.name === name && !sameCards(list.categories, categories));
  return (
    <NameForm
      label="Name of the list"
      first={name}
      verb={(name) => (replaces(name) ? "Replace mine" : "Save")}
      autoFocus={name ? undefined : true}
      onSubmit={(name) => {
        savedLists.set(withList(lists, { name, categories }));
        onSaved?.({ name, categories });
      }}
    />
  );
}
