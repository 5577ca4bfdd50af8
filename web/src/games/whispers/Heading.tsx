import { takeLostFocus } from "../../kit/focus";

export function Heading({ children }: { children: string }) {
  return (
    <h2 ref={takeLostFocus} tabIndex={-1}>
      {children}
    </h2>
  );
}
