import clsx from "clsx";
import { type CSSProperties, useState } from "react";
import type { Chain, Spot } from "../../../generated/tangle";
import parts from "../parts.module.css";
import styles from "./Board.module.css";
import type { Picture } from "./Drawing";
import { Explanation, type Topic } from "./Explanation";
import { boundsOf } from "./geometry";
import { among } from "./spots";
import { Tags } from "./Tags";
import { Web } from "./Web";

type Props = {
  picture: Picture;
  /** While the picture is a preview, the chains as they really are. */
  before?: Chain[];
  onPick?: (spot: Spot) => void;
};

/** The cork board. A tap picks a card that is lit, and explains anything else. */
export function Board({ picture, before, onPick }: Props) {
  const [topic, setTopic] = useState<Topic>();
  const { rows, columns } = boundsOf([...picture.web.tiles.map(({ spot }) => spot), ...(picture.lit ?? [])]);
  const large = Math.max(rows, columns) > 5;
  const tap = (spot: Spot) => (among(picture.lit ?? [], spot) ? onPick?.(spot) : setTopic({ spot }));
  return (
    <div
      className={clsx(
        parts.cork,
        styles.board,
        before && styles.previewing,
        large ? styles.large : styles.small,
      )}
      style={{ "--rows": rows } as CSSProperties}
    >
      <Web picture={picture} onTap={tap} />
      <Tags
        className={styles.tags}
        beside={!large}
        chains={picture.chains}
        before={before}
        onTap={(chain) => setTopic({ chain })}
      />
      {before && <p className={styles.preview}>Preview</p>}
      {topic && <Explanation {...{ topic, picture }} onClose={() => setTopic(undefined)} />}
    </div>
  );
}
