import { ArrowLeft, Fingerprint, FolderOpen } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../../kit/Button";
import { TextField } from "../../../kit/Fields";
import { useDesk } from "../context";
import { type Document, isRecord, recordKinds } from "../dossier";
import { DocumentRow } from "../files/DocumentRow";
import { search, termsOf } from "../files/search";
import { Rows } from "../Row";
import { Card } from "../reading/Card";
import { Scroller } from "../Scroller";
import { Signatures } from "./Signatures";
import styles from "./Terminal.module.css";
import { useUnopened } from "./useUnopened";

const headings = {
  person: "Personal files",
  questioning: "Questionings",
  report: "Reports",
  picture: "Pictures",
};

function Records() {
  const { dossier, go } = useDesk();
  const { unopened } = useUnopened();
  const [query, setQuery] = useState("");
  const all = [...dossier.documents.values()].filter(({ paper }) => isRecord(paper)).reverse();
  const entries = all.map((item) => ({ item, title: item.paper.title, lines: [item.paper.name] }));
  const found = search(entries, termsOf(query)).map(({ item }) => item);
  if (all.length === 0)
    return (
      <p className={styles.idle}>
        No records yet. They appear here when a card points to them, and take no time to read.
      </p>
    );
  return (
    <>
      <TextField
        label="Find a record"
        hideLabel
        type="search"
        placeholder="Find a record by name"
        maxLength={100}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      {found.length === 0 && (
        <p className={styles.idle} role="status">
          No such record is open to you.
        </p>
      )}
      {recordKinds.map((kind) => {
        const records = found.filter(({ paper }) => paper.kind === kind);
        return (
          records.length > 0 && (
            <Rows key={kind} heading={headings[kind]}>
              {records.map((record) => (
                <DocumentRow
                  key={record.key}
                  document={record}
                  end={unopened.has(record.key) && <span className={styles.flag}>New</span>}
                  onClick={() => go.toDocument(record)}
                />
              ))}
            </Rows>
          )
        );
      })}
    </>
  );
}

function OpenRecord({ record }: { record: Document }) {
  const opened = useEffectEvent(useUnopened().markOpened);
  useEffect(() => opened(record.key), [record.key]);
  return <Card document={record} />;
}

export function Terminal() {
  const { dossier, go } = useDesk();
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
