import { useState } from "react";
import { useDesk } from "../editor/desk";

/** What is being typed is shown as it is, with its last space, until the files say something else. */
export function useTyping(field: string, stored: string, commit: (text: string) => void, shown = stored) {
  const { session } = useDesk();
  const [typed, setTyped] = useState<{ field: string; text: string; isWaiting: boolean }>();
  const stands = typed?.field === field && (typed.isWaiting || typed.text.trim() === stored.trim());
  const type = (text: string) => {
    setTyped({ field, text, isWaiting: true });
    session.type(field, () => {
      commit(text);
      setTyped({ field, text, isWaiting: false });
    });
  };
  return [stands ? typed.text : shown, type] as const;
}
