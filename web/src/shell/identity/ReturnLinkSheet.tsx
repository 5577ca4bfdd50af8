import { useState } from "react";
import { currentPath, hrefOf } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { useSignal } from "../../kit/signal";
import { PrivateLink } from "../PrivateLink";
import { earlierKeys, keyInLink, returnLink } from "./deviceKey";

/** The link may name an address that the server no longer has, so only its key is used. */
function open(key: string) {
  location.assign(`${hrefOf("/")}#return=${key}`);
  if (currentPath() === "/") location.reload();
}

export function ReturnLinkSheet({ onClose }: { onClose: () => void }) {
  const { value: link, error } = useLoaded("link", returnLink);
  const earlier = useSignal(earlierKeys);
  const [pasted, setPasted] = useState("");
  const key = keyInLink(pasted);
  return (
    <Sheet title="Your return link" onClose={onClose}>
      <p>
        Save this link. It brings the names, seats, scores and rooms of this device to any browser. Whoever
        has it can see your cards, so keep it private.
      </p>
      {error && <p role="alert">{error}</p>}
      {link && <PrivateLink link={link} label="A QR code of your return link" />}
      <form
        className="row"
        style={{ alignItems: "end" }}
        onSubmit={(event) => {
          event.preventDefault();
          if (key) open(key);
        }}
      >
        <TextField
          label="Paste an earlier link"
          spellCheck={false}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
        <Button type="submit" disabled={!key}>
          Return
        </Button>
      </form>
      {pasted.trim() && !key && <p role="alert">A return link ends in “#return=” and a long key.</p>}
      {earlier.map(({ key, name }) => (
        <Button key={key} onClick={() => open(key)}>
          Switch back to {name}
        </Button>
      ))}
    </Sheet>
  );
}
