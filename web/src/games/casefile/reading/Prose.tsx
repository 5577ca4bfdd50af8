import { use, useState } from "react";
import type { Block, Picture, Span, StressLevel } from "../../../generated/casefile";
import { Emphasis } from "../../../kit/Emphasis";
import { artUrl } from "../../../kit/game";
import { Sheet } from "../../../kit/Sheet";
import { typeset } from "../../../kit/typesetting";
import { curl } from "../../../kit/words";
import { SpokenLine } from "../confronting/SpokenLine";
import { PlanDrawing } from "../plan/PlanDrawing";
import { Source, ToLead, ToLookup, ToPaper, ToSignature, Words } from "./Links";
import styles from "./Prose.module.css";

const traces: Record<StressLevel, string> = {
  low: "M0 7h7l2-2 2 3 2-1h7",
  medium: "M0 7h4l3-4 3 7 3-5 2 2h5",
  high: "M0 7h2l2-6 3 12 3-12 3 12 3-10 2 4h2",
};

function Piece({ span }: { span: Span }) {
  switch (span.type) {
    case "words":
      return (
        <Emphasis {...span}>
          <Words text={span.text} />
        </Emphasis>
      );
    case "lead_link":
      return <ToLead {...span} />;
    case "paper_link":
      return <ToPaper {...span} />;
    case "signature_link":
      return <ToSignature {...span} />;
    case "lookup":
      return <ToLookup {...span} />;
    case "stress_mark":
      return (
        <span className={styles.stress} data-level={span.level}>
          <svg viewBox="0 0 20 14" aria-hidden>
            <path d={traces[span.level]} />
          </svg>
          {span.level}
          <span className="screen-reader-only"> stress</span>
        </span>
      );
  }
}

const line = (spans: Span[]) => typeset(spans).map((span, at) => <Piece key={at} span={span} />);

/** A longer caption is a description, for those who cannot make out the picture. */
const longestCaption = 140;

function Caption({ caption }: { caption: string }) {
  const { marked } = use(Source);
  return (
    <figcaption>
      {caption.length > longestCaption ? (
        <details open={marked !== undefined}>
          <summary>The picture in words</summary>
          <Words text={curl(caption)} />
        </details>
      ) : (
        <Words text={curl(caption)} />
      )}
    </figcaption>
  );
}

function Figure({ file, caption }: Picture) {
  const [enlarged, setEnlarged] = useState(false);
  return (
    <figure>
      <button type="button" onClick={() => setEnlarged(true)}>
        <img src={artUrl(file)} alt="Take a closer look" />
      </button>
      <Caption caption={caption} />
      {enlarged && (
        <Sheet title="A closer look" wide onClose={() => setEnlarged(false)}>
          <img className={styles.enlarged} src={artUrl(file)} alt={caption} />
        </Sheet>
      )}
    </figure>
  );
}

function Passage({ block }: { block: Block }) {
  switch (block.type) {
    case "paragraph":
      return <p>{line(block.spans)}</p>;
    case "heading":
      return <h3>{line(block.spans)}</h3>;
    case "quote":
      return <blockquote>{line(block.spans)}</blockquote>;
    case "tip":
      return <p className={styles.tip}>{line(block.spans)}</p>;
    case "speech":
      return (
        <p className={styles.speech}>
          <b>
            <Words text={block.speaker} />
          </b>{" "}
          {line(block.spans)}
        </p>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item, at) => (
            <li key={at}>{line(item)}</li>
          ))}
        </ul>
      );
    case "table": {
      const [head = [], ...rows] = block.rows;
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div className={styles.table} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {head.map((cell, at) => (cell.length > 0 ? <th key={at}>{line(cell)}</th> : <td key={at} />))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  {row.map((cell, at) => (
                    <td key={at}>{line(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
    }
    case "picture":
      return <Figure {...block} />;
    case "floor_plan":
      return (
        <figure>
          <PlanDrawing areas={block.areas} />
          <Caption caption={block.caption} />
        </figure>
      );
    case "scene_break":
      return <hr />;
  }
}

type Props = {
  text: Block[];
  caseTitle: string;
  marked?: string[];
  /** The name of its paper, if that is one of this case, whose witnesses can be confronted. */
  paper?: string;
};

export function Prose({ text, caseTitle, marked, paper }: Props) {
  return (
    <Source value={{ caseTitle, marked }}>
      <div className={styles.prose}>
        {text.map((block, at) =>
          block.type === "speech" && paper !== undefined ? (
            <SpokenLine key={at} line={{ paper, line: at }}>
              <Passage block={block} />
            </SpokenLine>
          ) : (
            <Passage key={at} block={block} />
          ),
        )}
      </div>
    </Source>
  );
}
