import { Copy, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Category } from "../../generated/assistant";
import { hrefOf } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { copy } from "../../kit/clipboard";
import { TextField } from "../../kit/Fields";
import { QrCode } from "../../kit/QrCode";
import { Confirm, Sheet } from "../../kit/Sheet";
import { useSignal } from "../../kit/signal";
import { toast } from "../../kit/Toasts";
import { savedLists } from "../store";
import styles from "./Cards.module.css";
import { SaveList } from "./SaveList";
import { fragmentOf, sameCards } from "./savedLists";

/** A longer link makes a code too fine for a camera to read from a phone's screen. */
const longestCodedLink = 900;

type Props = { categories: Category[]; name?: string; onClose: () => void };

/** Saves these cards under a name, and once they are saved gives their link. */
export function ListSheet({ categories, name, onClose }: Props) {
  const lists = useSignal(savedLists);
  const [deleting, setDeleting] = useState(false);
  const list = lists.find((list) => (name ? list.name === name : sameCards(list.categories, categories)));
  if (!list) {
    return (
      <Sheet title="Save these cards" onClose={onClose}>
        <SaveList list={{ name: "", categories }} />
        <p className="muted">The list is kept in this browser, and gets a link to share.</p>
      </Sheet>
    );
  }
  if (deleting) {
    const remove = () => savedLists.set(lists.filter((other) => other !== list));
    return (
      <Confirm title={`Delete ${list.name}?`} verb="Delete" onConfirm={remove} onClose={onClose}>
        <p>Links to it will still work, and your notes stay as they are.</p>
      </Confirm>
    );
  }
  const link = location.origin + hrefOf("/assistant") + fragmentOf(list);
  const copyLink = async () =>
    toast((await copy(link)) ? "The link is copied." : "Select the link to copy it.");
  return (
    <Sheet
      key="saved"
      title={list.name}
      onClose={onClose}
      actions={
        <>
          <Button icon={Trash2} onClick={() => setDeleting(true)}>
            Delete
          </Button>
          <Button tone="primary" icon={Copy} onClick={copyLink}>
            Copy link
          </Button>
        </>
      }
    >
      <p className="muted">Whoever opens this link gets the cards’ names, and nothing from your notes.</p>
      {link.length <= longestCodedLink && (
        <div className={styles.code}>
          <QrCode text={link} label="The link as a QR code" size={240} />
        </div>
      )}
      <TextField label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
    </Sheet>
  );
}
