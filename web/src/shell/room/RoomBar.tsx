import { BookOpen, MessageCircle, Users, Volume2, VolumeX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { iconUrl, isLocal } from "../../kit/addresses";
import { IconButton } from "../../kit/Button";
import { useArrivals } from "../../kit/hooks";
import { useSignal } from "../../kit/signal";
import { muted, play } from "../../kit/sound";
import { toast } from "../../kit/Toasts";
import { PlayersSheet } from "../people/PlayersSheet";
import { BackToStudio } from "./BackToStudio";
import { Chat } from "./Chat";
import { roomUrl, typedAddress, useRoom } from "./context";
import styles from "./RoomBar.module.css";
import { RulesSheet } from "./RulesSheet";

export function RoomBar({ sharedScreen }: { sharedScreen: boolean }) {
  const context = useRoom();
  const { mirror, room, box } = context;
  const [sheet, setSheet] = useState<"rules" | "chat" | "room">();
  const [unread, setUnread] = useState(0);
  const silent = useSignal(muted);
  const close = () => setSheet(undefined);

  useArrivals(mirror.chat, (lines) => {
    const latest = lines.at(-1);
    if (sheet === "chat" || !latest) return;
    setUnread(unread + lines.filter(({ speaker }) => speaker).length);
    toast(latest.speaker ? `${latest.speaker}: ${latest.text}` : latest.text, { inBar: true });
    play("chat");
  });

  const openChat = () => {
    setUnread(0);
    setSheet("chat");
  };

  return (
    <header className={styles.bar}>
      <Link href="/" className={styles.home} aria-label="Inquest home">
        <img src={iconUrl} alt="" width={30} height={30} />
      </Link>
      <div className={styles.title}>
        <h1>{box.title}</h1>
        <p className="eyebrow" role="status">
          {mirror.link === "open" ? (
            !isLocal && room.code
          ) : (
            <span className={styles.lost}>Reconnecting…</span>
          )}
        </p>
      </div>
      {sharedScreen && room.table && (
        <p className={styles.join}>
          Join at <b>{typedAddress(roomUrl(context))}</b> with the code <b>{room.code}</b>
        </p>
      )}
      {room.trial_of && context.hosting && <BackToStudio draft={room.trial_of} />}
      <IconButton
        icon={silent ? VolumeX : Volume2}
        label={silent ? "Turn sounds on" : "Mute sounds"}
        onClick={() => muted.set(!silent)}
      />
      <IconButton icon={BookOpen} label="Rules" onClick={() => setSheet("rules")} />
      {!isLocal && !room.trial_of && (
        <IconButton
          icon={MessageCircle}
          label={unread > 0 ? `Chat, ${unread} unread` : "Chat"}
          onClick={openChat}
        >
          {unread > 0 && <span className={styles.unread} />}
        </IconButton>
      )}
      {!sharedScreen && room.table && !room.trial_of && (
        <IconButton icon={Users} label="Players and room" onClick={() => setSheet("room")} />
      )}

      {sheet === "rules" && <RulesSheet onClose={close} />}
      {sheet === "chat" && <Chat onClose={close} />}
      {sheet === "room" && room.table && <PlayersSheet onClose={close} />}
    </header>
  );
}
