import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { Chain, Spot } from "../../../generated/tangle";
import parts from "../parts.module.css";
import styles from "./Board.module.css";
import type { Picture } from "./Drawing";
import { Explanation, type Topic } from "./Explanation";
import { among } from "./spots";
import { Tags } from "./Tags";
import { Web } from "./Web";

type Props = {
  picture: Picture;
  /** While the picture is a preview, the chains as they really are. */
  before?: Chain[];
  onPick?: (spot: Spot) => void;
  children?: ReactNode;
};

/** The cork board. A tap picks a card that is lit, and explains anything else. */
export function Board({ picture, before, onPick, children }: Props) {
  const [topic, setTopic] = useState<Topic>();
  const tap = (spot: Spot) => (among(picture.lit ?? [], spot) ? onPick?.(spot) : setTopic({ spot }));
  return (
    <div className={clsx(parts.cork, styles.board, before && styles.previewing)}>
      <Web picture={picture} onTap={tap} />
      <Tags chains={picture.chains} before={before} onTap={(chain) => setTopic({ chain })} />
      {before && <p className={styles.preview}>Preview</p>}
      {children}
      {topic && <Explanation {...{ topic, picture }} onClose={() => setTopic(undefined)} />}
    </div>
  );
}
