import type { ReactNode } from "react";

type Props = { bold: boolean; italic: boolean; children: ReactNode };

/** A run of a writer's words, in the style that they marked. */
export function Emphasis({ bold, italic, children }: Props) {
  const words = italic ? <em>{children}</em> : children;
  return bold ? <strong>{words}</strong> : words;
}
