/** A button has often gone once it has done its job, which would send a keyboard back to the top of the page. */
export const focusIsLost = () =>
  document.activeElement === document.body || document.activeElement?.checkVisibility?.() === false;

/** A ref for the place from which the keyboard should start again, unless a dialog is open over it. */
export function takeLostFocus(element: HTMLElement | null) {
  if (!element || !focusIsLost()) return;
  const dialog = [...document.querySelectorAll<HTMLElement>("[role=dialog]")].at(-1);
  (dialog ?? element).focus({ preventScroll: true });
}
