import { Fingerprint, NotebookPen, Pin } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { TextField } from "../../../kit/Fields";
import { counted, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { type Document, isRecord } from "../dossier";
import { creditOf } from "../notes/jottings";
import { Row, Rows } from "../Row";
import { Recap } from "../reading/Introduction";
import { Scroller } from "../Scroller";
import { DocumentRow } from "./DocumentRow";
import { Marked } from "./Marked";
import { linesOf, search, termsOf } from "./search";

function Results({ terms }: { terms: string[] }) {
  const { dossier, jottings, go } = useCasefile();
  const papers = search(
    [...dossier.documents.values()].reverse().map((item) => ({
      item,
      title: `${item.paper.lead ?? ""} ${item.paper.title}`,
      lines: linesOf(item.paper),
    })),
    terms,
  );
  const own = (title: string, icon: typeof Pin, text: string, open: () => void) => ({
    item: { title, icon, open },
    title: "",
    lines: [text],
  });
  const others = search(
    [
      ...[...jottings.note.values()].map((note) =>
        own(`A note by ${creditOf(note)}`, NotebookPen, note.text, () => go.toPane("notes")),
      ),
      ...[...jottings.pin.values()].map(({ text }) => own("A pin", Pin, text, () => go.toPane("pins"))),
      ...dossier.signatures.map(({ code, label, person = "" }) =>
        own(
          "A signature",
          Fingerprint,
          `${label} ${person} ${code} ${jottings.description.get(code)?.text ?? ""}`,
          () => go.toScreen({ at: "signatures", code }),
        ),
      ),
    ],
    terms,
  );
  const count = papers.length + others.length;
  return (
    <>
      <p className="muted" role="status">
        {count > 0 ? counted(count, "result") : "Nothing that you have read says that."}
      </p>
      <Rows>
        {papers.map(({ item, excerpt }) => (
          <DocumentRow
            key={item.key}
            document={item}
            onClick={() => go.toPage({ key: item.key, marked: terms })}
          >
            <small>
              <Marked text={curl(excerpt)} terms={terms} />
            </small>
          </DocumentRow>
        ))}
        {others.map(({ item: { title, icon: Icon, open }, excerpt }, at) => (
          <Row key={at} badge={<Icon aria-hidden />} title={title} onClick={open}>
            <small>
              <Marked text={curl(excerpt)} terms={terms} />
            </small>
          </Row>
        ))}
      </Rows>
    </>
  );
}

function DocumentGroup({ heading, documents }: { heading: string; documents: Document[] }) {
  if (documents.length === 0) return null;
  return (
    <Rows heading={heading}>
      {documents.map((document) => (
        <DocumentRow key={document.key} document={document} />
      ))}
    </Rows>
  );
}

function AllDocuments() {
  const { scene, dossier, jottings } = useCasefile();
  const all = [...dossier.documents.values()];
  const marked = new Set([...jottings.bookmark.values()].map(({ source }) => source));
  const cardsOf = (title: string) =>
    all.filter(({ caseTitle, paper }) => caseTitle === title && !isRecord(paper));
  return (
    <>
      <DocumentGroup heading="Bookmarks" documents={all.filter(({ key }) => marked.has(key))} />
      <DocumentGroup heading="Cards, latest first" documents={cardsOf(scene.title).reverse()} />
      {dossier.past.toReversed().map((past, at) => (
        <div key={at} className="stack">
          <Recap past={past} />
          <DocumentGroup heading={past.title} documents={cardsOf(past.title)} />
        </div>
      ))}
    </>
  );
}

/** Everything that the team has read, to search or to leaf through. */
export function Files() {
  const [query, setQuery] = useState("");
  const terms = termsOf(useDeferredValue(query));
  return (
    <Scroller>
      <TextField
        label="Search all that you have read"
        type="search"
        placeholder="A name, a time, “a few words”"
        maxLength={100}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      {terms.length > 0 ? <Results terms={terms} /> : <AllDocuments />}
    </Scroller>
  );
}
