import { ArrowLeft, Fingerprint, FolderOpen } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { Button } from "../../../kit/Button";
import { useCasefile } from "../context";
import type { Document } from "../dossier";
import { Card } from "../reading/Card";
import { Scroller } from "../Scroller";
import { Records } from "./Records";
import { Signatures } from "./Signatures";
import styles from "./Terminal.module.css";
import { useUnopened } from "./useUnopened";

function OpenRecord({ record }: { record: Document }) {
  const opened = useEffectEvent(useUnopened().markOpened);
  useEffect(() => opened(record.key), [record.key]);
  return <Card document={record} />;
}

export function Terminal() {
  const { dossier, go } = useCasefile();
  const { screen } = go;
  const record = screen.at === "record" ? dossier.documents.get(screen.key) : undefined;
  return (
    <div className={styles.terminal}>
      <div className={styles.menu}>
        <Button
          icon={record ? ArrowLeft : FolderOpen}
          aria-pressed={screen.at === "records"}
          onClick={() => go.toScreen({ at: "records" })}
        >
          Records
        </Button>
        <Button
          icon={Fingerprint}
          aria-pressed={screen.at === "signatures"}
          onClick={() => go.toScreen({ at: "signatures" })}
        >
          Signatures
        </Button>
      </div>
      <Scroller key={record?.key ?? screen.at}>
        {record ? (
          <OpenRecord record={record} />
        ) : screen.at === "signatures" ? (
          <Signatures wanted={screen.code} />
        ) : (
          <Records />
        )}
      </Scroller>
    </div>
  );
}
