/** The button that ended the last screen is gone, so the keyboard starts again from the new one's heading. */
function takeLostFocus(heading: HTMLElement | null) {
  if (document.activeElement === document.body) heading?.focus();
}

export function Heading({ children }: { children: string }) {
  return (
    <h2 ref={takeLostFocus} tabIndex={-1}>
      {children}
    </h2>
  );
}
