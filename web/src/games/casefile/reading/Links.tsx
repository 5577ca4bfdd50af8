import { Globe } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import type { LeadLink, Lookup, PaperLink, SignatureLink } from "../../../generated/casefile";
import { Sheet } from "../../../kit/Sheet";
import { toast } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import { keyOf } from "../dossier";
import { Marked } from "../files/Marked";
import styles from "./Prose.module.css";

/** The case whose papers a text's links name, and the words of a search to mark in it. */
export const Source = createContext<{ caseTitle: string; marked?: string[] }>({ caseTitle: "" });

export function Words({ text }: { text: string }) {
  return <Marked text={text} terms={use(Source).marked} />;
}

/** An anchor, since a button cannot break across lines as words do. */
function Link({ kind, onOpen, children }: { kind?: string; onOpen: () => void; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/useValidAnchor: it leads to another pane, which has no address
    <a
      href="#"
      className={kind}
      draggable={false}
      onClick={(event) => {
        event.preventDefault();
        onOpen();
      }}
    >
      {children}
    </a>
  );
}

export function ToLead({ text, lead }: LeadLink) {
  const { scene, view, dossier, go, may, propose } = useCasefile();
  const { caseTitle } = use(Source);
  const read = dossier.documents.get(keyOf(caseTitle, `${lead}`));
  const current = caseTitle === scene.title && !view.verdict;
  const open = current ? view.leads.find((offer) => offer.lead === lead) : undefined;
  const option = current ? view.choice.find((offer) => offer.lead === lead) : undefined;
  const action = option
    ? ({ type: "choose", paper: option.paper } as const)
    : ({ type: "follow", lead } as const);
  const words = (
    <>
      <Words text={text} /> <span className={styles.number}>{lead}</span>
    </>
  );
  if (!read && !open && !option) return <span>{words}</span>;
  const follow = () => (may(action) ? propose(action) : toast(open?.barred ?? "You cannot follow that now."));
  return (
    <Link kind={styles.lead} onOpen={read ? () => go.toDocument(read) : follow}>
      {words}
    </Link>
  );
}

export function ToPaper({ text, paper }: PaperLink) {
  const { dossier, go } = useCasefile();
  const document = dossier.documents.get(keyOf(use(Source).caseTitle, paper));
  if (!document) return <Words text={text} />;
  return (
    <Link kind={styles.record} onOpen={() => go.toDocument(document)}>
      <Words text={text} />
    </Link>
  );
}

export function ToSignature({ text, code }: SignatureLink) {
  const { go } = useCasefile();
  return (
    <Link kind={styles.record} onOpen={() => go.toScreen({ at: "signatures", code })}>
      <Words text={text} /> <code>{code}</code>
    </Link>
  );
}

export function ToLookup({ text, phrase, note }: Lookup) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Link kind={styles.lookup} onOpen={() => setOpen(true)}>
        <Words text={text} />
        <Globe size={13} aria-hidden />
      </Link>
      {open && (
        <Sheet title={phrase} onClose={() => setOpen(false)}>
          <p>{note}</p>
          <a
            href={`https://duckduckgo.com/?${new URLSearchParams({ q: phrase })}`}
            target="_blank"
            rel="noreferrer"
          >
            Search the web for “{phrase}”
          </a>
        </Sheet>
      )}
    </>
  );
}
