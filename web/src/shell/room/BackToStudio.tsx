import { PenLine } from "lucide-react";
import { useLocation } from "wouter";
import { Button } from "../../kit/Button";

/** Leaves a room in which a writer is trying a draft. */
export function BackToStudio({ draft }: { draft: string }) {
  const [, navigate] = useLocation();
  return (
    <Button tone="primary" icon={PenLine} onClick={() => navigate(`/studio/${draft}`)}>
      Back to writing
    </Button>
  );
}
