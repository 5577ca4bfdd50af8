import { Sheet } from "../../kit/Sheet";
import { useRoom } from "./context";

export function RulesSheet({ onClose }: { onClose: () => void }) {
  const { box, screens } = useRoom();
  return (
    <Sheet title={`How to play ${box.title}`} onClose={onClose}>
      {screens && <screens.Rules />}
    </Sheet>
  );
}
