import { Play, Users } from "lucide-react";
import { useState } from "react";
import { Route, useLocation } from "wouter";
import { findGame } from "../../games";
import { Button } from "../../kit/Button";
import { artUrl } from "../../kit/game";
import { useLoaded } from "../../kit/hooks";
import { toastError } from "../../kit/Toasts";
import { transport } from "../../transport";
import { Frame } from "../Frame";
import { Credits } from "../home/Credits";
import { deviceKey, fetchIdentity } from "../identity/deviceKey";
import { defaultProfile, profile } from "../identity/profile";
import { upload } from "../library/api";
import { openRoom } from "../lobby/openRoom";
import { Notice } from "../Notice";
import { fetchCatalog } from "../net/api";
import { withCase } from "../room/campaigns";
import styles from "./Local.module.css";

/** A page that is saved over an earlier one shares its storage, and so replaces its work. */
async function openWork() {
  const { works: imported, error } = await upload(transport.engine?.work ?? new Blob(), true);
  const whole = imported.find(({ kind }) => kind === "campaign") ?? imported[0];
  const work = (await fetchCatalog()).works.find(({ id, kind }) => id === whole?.id && kind === whole.kind);
  const box = work && findGame(work.game);
  if (!box) throw new Error(error ?? "This file is damaged. Ask for it to be sent again.");
  document.title = work.title;
  const { rooms } = await fetchIdentity(await deviceKey());
  return { work, box, room: rooms.find(({ status, on_campaign }) => status === "playing" || on_campaign) };
}

function Cover() {
  const [, navigate] = useLocation();
  const { value, error } = useLoaded("work", openWork);
  const [isBusy, setBusy] = useState(false);
  const [showsCredits, setShowsCredits] = useState(false);
  if (!value) return <Notice title={error ? "The case did not open" : "Opening the case…"}>{error}</Notice>;

  const { work, box, room } = value;
  const begin = (alone: boolean) => {
    setBusy(true);
    const options = withCase(box, {}, work.contents?.[0] ?? work.id);
    openRoom(box, profile.get() ?? defaultProfile, alone, options)
      .then((code) => navigate(`/r/${code}`), toastError)
      .finally(() => setBusy(false));
  };
  return (
    <main className={styles.cover}>
      <img src={work.cover ? artUrl(work.cover) : box.cover} alt="" />
      <p className="eyebrow">
        A {box.title} {work.kind}
      </p>
      <h1 dir="auto">{work.title}</h1>
      <p dir="auto">{work.blurb}</p>
      <div className="row">
        {room && (
          <Button tone="primary" icon={Play} onClick={() => navigate(`/r/${room.code}`)}>
            Carry on
          </Button>
        )}
        <Button tone={room ? "plain" : "primary"} icon={Play} disabled={isBusy} onClick={() => begin(true)}>
          {room ? "Start again" : "Play alone"}
        </Button>
        <Button icon={Users} disabled={isBusy} onClick={() => begin(false)}>
          Share this device
        </Button>
      </div>
      <p className="muted">
        Made with Inquest. Your game is saved in this browser while the file stays where it is.
      </p>
      <Button tone="quiet" onClick={() => setShowsCredits(true)}>
        Credits
      </Button>
      {showsCredits && <Credits onClose={() => setShowsCredits(false)} />}
    </main>
  );
}

export const OneWork = () => (
  <Frame>
    <Route path="/" component={Cover} />
  </Frame>
);
