import { BellDot } from "lucide-react";
import { Button } from "../../../kit/Button";
import { useCasefile } from "../context";

/** Stays in sight at the foot of the card being read, once a team-mate has turned up another. */
export function NewCardButton() {
  const { go } = useCasefile();
  return (
    <Button
      tone="primary"
      icon={BellDot}
      style={{ position: "sticky", bottom: 0, justifySelf: "center", boxShadow: "var(--shadow)" }}
      onClick={go.toLatest}
    >
      A new card is out
    </Button>
  );
}
