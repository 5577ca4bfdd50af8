/** A button has often gone once it has done its job, which would send a keyboard back to the top of the page. */
export const focusIsLost = () =>
  document.activeElement === document.body || document.activeElement?.checkVisibility?.() === false;

/** A ref for the place from which the keyboard should start again. */
export function takeLostFocus(element: HTMLElement | null) {
  if (focusIsLost()) element?.focus({ preventScroll: true });
}
