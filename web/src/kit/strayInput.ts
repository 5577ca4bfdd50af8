// No tap ruins a game: a control that has just appeared ignores the second half of a double tap, a finger that
// was already down, and a held key. Taps on a control that stays as it was all count, however fast they come.

/** From the lift of one tap to the start of the next. Phones allow about 300 ms, and small children are slower. */
const doubleTapMs = 450;
const fingerWidth = 48;

const controls =
  "button, a[href], input, select, textarea, label, summary, [role=button], [role=option], [role=tab]";
const textFields = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(controls) : null;
const wordsOn = (control: Element | null) => (control?.matches(textFields) ? "" : control?.textContent);

/** Where a finger came down, and what was there. */
type Press = { x: number; y: number; control: Element | null; words: string | undefined; liftedAt?: number };

const isNear = (press: Press, { clientX, clientY }: MouseEvent) =>
  Math.hypot(clientX - press.x, clientY - press.y) <= fingerWidth;

/** React may reuse a button for the next step, so new words make it a new control. */
function isStill(press: Press, control: Element | null) {
  const words = wordsOn(control);
  return control === press.control && (!words || !press.words || words === press.words);
}

/** Whether the event reaches something that was not there to be aimed at. A neighbour of what was pressed was. */
const meetsNewControl = (press: Press, event: MouseEvent) =>
  !isStill(press, controlOf(event.target)) &&
  !isStill(press, controlOf(document.elementFromPoint(press.x, press.y)));

function swallow(event: Event) {
  event.stopImmediatePropagation();
  // A touch keeps its default, so that it can still scroll.
  if (event.type !== "touchstart") event.preventDefault();
}

function ignoreStrayTaps() {
  let press: Press | undefined;
  let stray = false;
  let clicked = false;

  const down = (event: PointerEvent) => {
    const recent = press?.liftedAt !== undefined && event.timeStamp - press.liftedAt < doubleTapMs;
    stray = press !== undefined && recent && isNear(press, event) && meetsNewControl(press, event);
    if (stray) return swallow(event);
    const control = controlOf(event.target);
    press = { x: event.clientX, y: event.clientY, control, words: wordsOn(control) };
    clicked = false;
  };
  const up = (event: PointerEvent) => {
    if (stray) swallow(event);
    else if (press) press.liftedAt = event.timeStamp;
  };
  // A touch screen sends these to whatever is there when the finger lifts. A keyboard's click has no detail.
  const mouse = (event: MouseEvent) => {
    if (event.detail === 0 || !press) return;
    stray ||= !clicked && isNear(press, event) && meetsNewControl(press, event);
    if (stray) swallow(event);
    if (event.type !== "click") return;
    // A label goes on to click its field, and a screen reader may click with no press.
    clicked = true;
    stray = false;
  };

  window.addEventListener("pointerdown", down, true);
  window.addEventListener("pointerup", up, true);
  window.addEventListener("touchstart", (event) => stray && swallow(event), true);
  window.addEventListener("mousedown", mouse, true);
  window.addEventListener("click", mouse, true);
}

/** A key that repeats would press each control that is given the focus. It may still type, scroll and steer. */
function ignoreHeldKey(event: KeyboardEvent) {
  if (!event.repeat) return;
  const control = controlOf(event.target);
  const presses =
    event.key === "Escape" ||
    (event.key === "Enter" && !control?.matches("textarea")) ||
    (event.key === " " && control?.matches(textFields) === false);
  if (presses) swallow(event);
}

/** Call this once, before anything else listens. */
export function ignoreStrayInput() {
  ignoreStrayTaps();
  window.addEventListener("keydown", ignoreHeldKey, true);
}
