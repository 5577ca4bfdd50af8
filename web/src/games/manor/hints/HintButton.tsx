import { Lightbulb } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button, IconButton } from "../../../kit/Button";
import type { Draft } from "../notebook/useDraft";

const HintSheet = lazy(() => import("./HintSheet"));

export function HintButton({ draft, worded = false }: { draft: Draft; worded?: boolean }) {
  const [hinting, setHinting] = useState(false);
  const button = { icon: Lightbulb, onClick: () => setHinting(true) };
  return (
    <>
      {worded ? <Button {...button}>Hint</Button> : <IconButton {...button} label="Hint" />}
      <Suspense>{hinting && <HintSheet draft={draft} onClose={() => setHinting(false)} />}</Suspense>
    </>
  );
}
