import { useEffect, useRef } from "react";
import { takeLostFocus } from "../../../kit/focus";

/** Keeps a keyboard between the web and the stage while the seat is asked something. It gives the stage's ref. */
export function useKeyboard(asked: boolean) {
  const stage = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!asked) return;
    const web = document.querySelector<HTMLElement>("[data-spot][tabindex='0']");
    takeLostFocus(stage.current?.querySelector<HTMLElement>("[data-first-focus]") ?? web);
  });
  // The tags, the suspect and the hint lie in between, and Shift+Tab still goes back through them.
  useEffect(() => {
    const skip = (event: KeyboardEvent) => {
      const inWeb = event.target instanceof HTMLElement && event.target.matches("[data-spot]");
      const onward = stage.current?.querySelector<HTMLElement>("[data-onward]:enabled");
      if (event.key !== "Tab" || event.shiftKey || !inWeb || !onward) return;
      event.preventDefault();
      onward.focus();
    };
    window.addEventListener("keydown", skip);
    return () => window.removeEventListener("keydown", skip);
  }, []);
  return stage;
}
