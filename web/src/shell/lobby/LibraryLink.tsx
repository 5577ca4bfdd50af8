import { LibraryBig } from "lucide-react";
import { useLocation } from "wouter";
import { Button } from "../../kit/Button";
import type { GameBox } from "../../kit/game";
import { transport } from "../../transport";

/** The way from a lobby to the library and back, in a game that has works. The code stays out of the URL. */
export function LibraryLink({ box, room }: { box: GameBox; room: string }) {
  const [, navigate] = useLocation();
  const kinds = box.caseOption ? ["case"] : Object.keys(box.workOptions ?? {});
  if (kinds.length === 0 || transport.engine?.work) return null;
  return (
    <Button tone="quiet" icon={LibraryBig} onClick={() => navigate("/library", { state: { room } })}>
      Import a {kinds.join(" or ")}
    </Button>
  );
}
