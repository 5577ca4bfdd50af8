import { ArrowLeft, DoorOpen, Smartphone } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import type { Listing } from "../../generated/protocol";
import { dropFragment, isLocal, ownAddress } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { hostKey } from "../../kit/hostKey";
import { useSignal } from "../../kit/signal";
import { toastError } from "../../kit/Toasts";
import { Notice } from "../Notice";
import { fetchCatalog } from "../net/api";
import { fetchAccess, takeKey } from "./api";
import { HostKeyForm } from "./HostKeyForm";
import { HostKeySheet } from "./HostKeySheet";
import { Importer } from "./Importer";
import styles from "./Library.module.css";
import { RoomsSheet } from "./RoomsSheet";
import { WorkCard } from "./WorkCard";
import { isImport, wholeWorks } from "./works";

/** A host's link has its key in the fragment, which no log sees. */
function useKeyInLink() {
  useEffect(() => {
    const claim = () => {
      const key = location.hash.match(/^#host=(.*)/)?.[1];
      if (key === undefined) return;
      dropFragment();
      takeKey(key).catch(toastError);
    };
    claim();
    window.addEventListener("hashchange", claim);
    return () => window.removeEventListener("hashchange", claim);
  }, []);
}

export default function Library() {
  useKeyInLink();
  const room = useHistoryState<{ room?: string } | null>()?.room;
  const key = useSignal(hostKey);
  const [changes, setChanges] = useState(0);
  const [sheet, setSheet] = useState<"key" | "rooms">();
  const close = () => setSheet(undefined);
  const access = useLoaded(key, fetchAccess);
  const catalog = useLoaded(`${changes} ${key}`, (_key, signal) => fetchCatalog(signal));
  if (!access.value || !catalog.value) {
    const error = access.error ?? catalog.error;
    return <Notice title={error ? "The library did not open" : "Opening the library…"}>{error}</Notice>;
  }

  const { host, largest_upload } = access.value;
  const { address } = catalog.value;
  const origin = /^(localhost|127\.0\.0\.1)$/.test(location.hostname) ? address : ownAddress;
  const works = wholeWorks(catalog.value.works);
  const changed = () => setChanges((count) => count + 1);
  const section = (title: string, listed: Listing[]) =>
    listed.length > 0 && (
      <section className="stack" aria-label={title}>
        <h2>{title}</h2>
        <ul className={styles.works}>
          {listed.map((work) => (
            <WorkCard
              key={work.path}
              work={work}
              works={works}
              host={host}
              playable={!room}
              onRemoved={changed}
            />
          ))}
        </ul>
      </section>
    );

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <h1>Library</h1>
        <Link href={room ? `/r/${room}` : "/"} className={styles.back}>
          <ArrowLeft size={20} aria-hidden />
          {room ? "Back to the room" : "Home"}
        </Link>
      </header>
      <main className={styles.main}>
        {host ? <Importer largest={largest_upload} onImported={changed} /> : <HostKeyForm />}
        {host && (
          <div className={styles.owner}>
            <Button icon={DoorOpen} onClick={() => setSheet("rooms")}>
              Rooms on this {isLocal ? "device" : "server"}
            </Button>
            {origin && !isLocal && (
              <Button icon={Smartphone} onClick={() => setSheet("key")}>
                Import from another device
              </Button>
            )}
          </div>
        )}
        {section("Imported", works.filter(isImport))}
        {section(
          isLocal ? "Built in" : "On this server",
          works.filter((work) => !isImport(work) && (host || work.problems.length === 0)),
        )}
      </main>
      {sheet === "key" && origin && <HostKeySheet link={`${origin}/library#host=${key}`} onClose={close} />}
      {sheet === "rooms" && <RoomsSheet origin={origin ?? ownAddress} onClose={close} />}
    </div>
  );
}
