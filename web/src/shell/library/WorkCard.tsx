import { Download, Play, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { findGame } from "../../games";
import type { Listing } from "../../generated/protocol";
import { iconUrl } from "../../kit/addresses";
import { Button, IconButton } from "../../kit/Button";
import { download } from "../../kit/download";
import { artUrl, isPlayable } from "../../kit/game";
import { Confirm } from "../../kit/Sheet";
import { toast, toastError } from "../../kit/Toasts";
import { defaultProfile, profile } from "../identity/profile";
import { createRoom, fetchScene } from "../net/api";
import { fetchPack, removeImport } from "./api";
import { BrokenWorks } from "./BrokenWorks";
import styles from "./Library.module.css";
import { describe, fileNameOf, holdsAnswers, isImport, optionsFor } from "./works";

type Props = { work: Listing; works: Listing[]; host: boolean; playable: boolean; onRemoved: () => void };

async function save(work: Listing) {
  const name = fileNameOf(work);
  download(name, await fetchPack(work));
  toast(`Exported ${name}.${holdsAnswers(work) ? " It holds the answers, so no peeking." : ""}`);
}

/** A card set and a board must have as many rooms, so the usual partner may not do. */
async function startingOptions(work: Listing, works: Listing[]) {
  const own = optionsFor(work);
  const partners = works.filter(
    ({ game, kind }) => game === work.game && kind !== work.kind && !holdsAnswers(work),
  );
  const ways = [{}, ...partners.filter(isPlayable).map(optionsFor), findGame(work.game)?.plainOptions];
  for (const way of ways) {
    const options = { ...way, ...own };
    const fits = await fetchScene({ game: work.game, options }).then(
      () => true,
      () => false,
    );
    if (fits) return options;
  }
  return own;
}

export function WorkCard({ work, works, host, playable, onRemoved }: Props) {
  const [, navigate] = useLocation();
  const [removing, setRemoving] = useState(false);
  const sound = work.problems.length === 0;
  const cover = work.cover ? artUrl(work.cover) : (findGame(work.game)?.cover ?? iconUrl);

  async function play() {
    const order = { host: profile.get() ?? defaultProfile, game: work.game };
    navigate(`/r/${(await createRoom({ ...order, options: await startingOptions(work, works) })).code}`);
  }

  return (
    <li className={styles.work} aria-label={work.title}>
      <img src={cover} alt="" loading="lazy" />
      <div>
        <p className="eyebrow">{describe(work)}</p>
        <h3>{work.title}</h3>
        {work.blurb && <p className={styles.blurb}>{work.blurb}</p>}
      </div>
      <div className={styles.actions}>
        {!sound && <BrokenWorks works={[work]} />}
        {playable && isPlayable(work) && (
          <Button icon={Play} onClick={() => play().catch(toastError)}>
            Play
          </Button>
        )}
        {sound && host && (
          <Button icon={Download} onClick={() => save(work).catch(toastError)}>
            Export
          </Button>
        )}
        {host && isImport(work) && (
          <IconButton icon={Trash2} label="Remove" onClick={() => setRemoving(true)} />
        )}
      </div>
      {removing && (
        <Confirm
          title={`Remove “${work.title}”?`}
          verb="Remove"
          onConfirm={() => removeImport(work.id).then(onRemoved, toastError)}
          onClose={() => setRemoving(false)}
        >
          <p>Games that have begun can be finished. To start another, you would need its file again.</p>
        </Confirm>
      )}
    </li>
  );
}
