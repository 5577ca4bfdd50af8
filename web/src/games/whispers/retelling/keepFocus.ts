import type { MouseEvent } from "react";

/** Leaves the focus where it is, so that a phone's keyboard stays put, and nothing moves in the middle of a tap. */
export function keepFocus(event: MouseEvent) {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}
