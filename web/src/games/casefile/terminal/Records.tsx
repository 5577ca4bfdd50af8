import { useState } from "react";
import { TextField } from "../../../kit/Fields";
import { counted } from "../../../kit/words";
import { useCasefile } from "../context";
import { type Document, isRecord, recordKinds } from "../dossier";
import { DocumentRow } from "../files/DocumentRow";
import { search, termsOf } from "../files/search";
import { Rows } from "../Row";
import styles from "./Terminal.module.css";
import { useUnopened } from "./useUnopened";

const headings = {
  person: "Personal files",
  questioning: "Questionings",
  report: "Reports",
  picture: "Pictures",
};

function ByKind({ records }: { records: Document[] }) {
  const { go } = useCasefile();
  const { unopened } = useUnopened();
  return recordKinds.map((kind) => {
    const ofKind = records.filter(({ paper }) => paper.kind === kind);
    return (
      ofKind.length > 0 && (
        <Rows key={kind} heading={headings[kind]}>
          {ofKind.map((record) => (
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
  });
}

const idle = (
  <p className={styles.idle}>
    No records yet. They appear here when a card points to them, and take no time to read.
  </p>
);

/** This case's records, above a folded drawer for each earlier case. */
function ByCase({ records }: { records: Document[] }) {
  const { scene } = useCasefile();
  const of = (title: string) => records.filter(({ caseTitle }) => caseTitle === title);
  const earlier = [...new Set(records.map(({ caseTitle }) => caseTitle))].filter(
    (title) => title !== scene.title,
  );
  return (
    <>
      {of(scene.title).length > 0 ? <ByKind records={of(scene.title)} /> : idle}
      {earlier.map((title) => (
        <details key={title} className={styles.archive}>
          <summary>
            {title}: {counted(of(title).length, "record")}
          </summary>
          <div className="stack">
            <ByKind records={of(title)} />
          </div>
        </details>
      ))}
    </>
  );
}

export function Records() {
  const { dossier } = useCasefile();
  const [query, setQuery] = useState("");
  const all = [...dossier.documents.values()].filter(({ paper }) => isRecord(paper)).reverse();
  if (all.length === 0) return idle;
  const terms = termsOf(query);
  const entries = all.map((item) => ({ item, title: item.paper.title, lines: [item.paper.name] }));
  const found = search(entries, terms).map(({ item }) => item);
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
      {terms.length > 0 ? <ByKind records={found} /> : <ByCase records={all} />}
    </>
  );
}
