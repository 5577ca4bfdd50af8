import { useEffect, useState } from "react";
import { dropFragment } from "../../kit/addresses";
import { Confirm } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { fetchIdentity, type Identity, keyInLink, personOf, switchTo } from "./deviceKey";
import { recentRooms } from "./recentRooms";

/** Asks first, because whoever made the link could see all that is then played here. */
export function ReturnLinkOpened() {
  const [identity, setIdentity] = useState<Identity>();
  useEffect(() => {
    const read = () => {
      const key = keyInLink(location.hash);
      if (!key) return;
      dropFragment();
      fetchIdentity(key).then(setIdentity, toastError);
    };
    read();
    window.addEventListener("hashchange", read);
    return () => window.removeEventListener("hashchange", read);
  }, []);
  if (!identity) return null;

  const name = personOf(identity)?.name;
  const count = identity.rooms.length;
  return (
    <Confirm
      title={name ? `Carry on as ${name}?` : "Use this return link?"}
      verb="Carry on"
      onConfirm={() => switchTo(identity).catch(toastError)}
      onClose={() => setIdentity(undefined)}
    >
      <p>
        It brings back {count === 1 ? "one room" : `${count || "no"} rooms`} on this server. Go on only if the
        link is your own: whoever else has it can see your cards.
      </p>
      {recentRooms.get().length > 0 && (
        <p>To get back to what you have played in this browser, open “Your return link” on the home page.</p>
      )}
    </Confirm>
  );
}
