import clsx from "clsx";
import { ZoomIn, ZoomOut } from "lucide-react";
import { useState } from "react";
import type { Page, Picture, Span } from "../../generated/whispers";
import { Button } from "../../kit/Button";
import { Emphasis } from "../../kit/Emphasis";
import { artUrl } from "../../kit/game";
import { useMedia } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { typeset } from "../../kit/typesetting";
import styles from "./Prose.module.css";

/** In an image a drawing can run no script and fetch nothing, whoever wrote it. */
function sourceOf({ svg, file }: Picture): string {
  if (svg === undefined) return artUrl(file ?? "");
  const whole = svg.includes("xmlns=") ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(whole)}`;
}

function Figure({ picture }: { picture: Picture }) {
  const [size, setSize] = useState<"small" | "large" | "huge">("small");
  // On a phone the whole picture cannot be any larger than it is already.
  const roomy = useMedia("(min-width: 640px)");
  const image = <img src={sourceOf(picture)} alt={picture.description} />;
  const huge = size === "huge";
  return (
    <figure className={styles.figure}>
      {image}
      <button
        type="button"
        aria-label="Enlarge the picture"
        onClick={() => setSize(roomy ? "large" : "huge")}
      >
        <ZoomIn size={18} aria-hidden /> Enlarge
      </button>
      {size !== "small" && (
        <Sheet
          wide
          title={huge ? "Slide to look around" : "The picture"}
          onClose={() => setSize("small")}
          actions={
            <Button icon={huge ? ZoomOut : ZoomIn} onClick={() => setSize(huge ? "large" : "huge")}>
              {huge ? "Show it whole" : "Look closer"}
            </Button>
          }
        >
          <div className={clsx(styles.enlarged, huge && styles.huge)}>{image}</div>
        </Sheet>
      )}
    </figure>
  );
}

function Paragraph({ spans }: { spans: Span[] }) {
  // The server spells every scene break in this way.
  if (spans.length === 1 && spans[0]?.text === "* * *") return <hr />;
  return (
    <p>
      {typeset(spans).map((span, at) => (
        <Emphasis key={at} {...span}>
          {span.text}
        </Emphasis>
      ))}
    </p>
  );
}

export function Prose({ page: { text, picture } }: { page: Page }) {
  return (
    <div className={styles.prose}>
      {text.map((spans, at) => (
        <Paragraph key={at} spans={spans} />
      ))}
      {picture && <Figure picture={picture} />}
    </div>
  );
}
