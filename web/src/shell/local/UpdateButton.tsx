import { RefreshCw } from "lucide-react";
import { Button } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { takeUpdate, update } from "./offline";

/** It is on the home page alone, so that an update never interrupts a game. */
export function UpdateButton() {
  const waiting = useSignal(update);
  if (!waiting) return null;
  return (
    <Button icon={RefreshCw} onClick={() => takeUpdate(waiting)}>
      Use the new version
    </Button>
  );
}
