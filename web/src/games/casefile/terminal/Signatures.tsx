import { Dna, Fingerprint, FlaskConical } from "lucide-react";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { Button } from "../../../kit/Button";
import { TextField } from "../../../kit/Fields";
import { Tip } from "../../../kit/Tip";
import { counted, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import type { FiledSignature } from "../dossier";
import { Description } from "./Description";
import styles from "./Terminal.module.css";

const kinds = [
  { kind: "fingerprint", heading: "Fingerprints", icon: Fingerprint },
  { kind: "dna", heading: "DNA", icon: Dna },
  { kind: "material", heading: "Materials", icon: FlaskConical },
] as const;

/** A code, with the places lit that it shares with another. */
function Code({ code, against = "" }: { code: string; against?: string }) {
  return (
    <code className={styles.code} role="img" aria-label={code}>
      {[...code].map((place, at) => (
        <span key={at} data-place={place === "x" ? "unreadable" : place === against[at] ? "shared" : "plain"}>
          {place}
        </span>
      ))}
    </code>
  );
}

function Sample({ signature, wanted }: { signature: FiledSignature; wanted: boolean }) {
  const { scene, dossier } = useCasefile();
  const { code, label, person, caseTitle } = signature;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (wanted) item.current?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  const matches = dossier.matches.flatMap(({ one, other, shared_places }) => {
    const partner = one === code ? other : other === code ? one : undefined;
    const match = dossier.signatures.find((filed) => filed.code === partner);
    return match ? [{ ...match, shared_places }] : [];
  });
  return (
    <li ref={item} className={styles.sample} aria-current={wanted}>
      <p>
        <b>{curl(label)}</b>{" "}
        <span className="muted">
          {[person, caseTitle !== scene.title && caseTitle].filter(Boolean).join(" · ")}
        </span>
      </p>
      <Code code={code} />
      {matches.map((match) => (
        <div key={match.code} className={styles.match}>
          <Code code={match.code} against={code} />
          <p>
            <span className={styles.flag}>Match</span> {match.person && <b>{match.person}: </b>}
            {curl(match.label)}, in {match.shared_places} places
          </p>
        </div>
      ))}
      <Description code={code} />
    </li>
  );
}

function Filing() {
  const { view, act, mayAct } = useCasefile();
  const [code, setCode] = useState("");
  const waiting = view.legal.filter(({ type }) => type === "file_signature").length;
  const file = (event: FormEvent) => {
    event.preventDefault();
    act({ type: "file_signature", code });
  };
  return (
    <form className={styles.filing} onSubmit={file}>
      <TextField
        label={`${counted(waiting, "signature")} to file`}
        placeholder="Type its 12 characters"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={30}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Button type="submit" tone="primary" disabled={!mayAct || !code.trim()}>
        File
      </Button>
    </form>
  );
}

export function Signatures({ wanted }: { wanted?: string }) {
  const { scene, view, events, seat, dossier } = useCasefile();
  const filedHere = events.filter(
    (event) => event.type === "acted" && event.seat === seat && event.action.type === "file_signature",
  );
  const unfiled = wanted !== undefined && !dossier.signatures.some(({ code }) => code === wanted);
  return (
    <>
      {/* The key empties the field once its own code is accepted, and leaves a refused one to be corrected. */}
      {scene.options.type_signatures && view.question && <Filing key={filedHere.length} />}
      {unfiled && (
        <div className={styles.sample}>
          Not filed yet <Code code={wanted} />
        </div>
      )}
      {dossier.signatures.length === 0 ? (
        <p className={styles.idle}>No signatures yet. Prints, DNA and materials are compared here.</p>
      ) : (
        <Tip id="signatures">An x is a place that could not be read. A match that matters scores points.</Tip>
      )}
      {kinds.map(({ kind, heading, icon: Icon }) => {
        const filed = dossier.signatures.filter((signature) => signature.kind === kind).reverse();
        return (
          filed.length > 0 && (
            <div key={kind} className="stack">
              <h2 className="eyebrow row">
                <Icon size={16} aria-hidden /> {heading}
              </h2>
              <ul className="stack">
                {filed.map((signature) => (
                  <Sample
                    key={`${signature.caseTitle} ${signature.code}`}
                    signature={signature}
                    wanted={signature.code === wanted}
                  />
                ))}
              </ul>
            </div>
          )
        );
      })}
    </>
  );
}
