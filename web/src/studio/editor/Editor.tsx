import clsx from "clsx";
import { useEffect, useMemo, useRef } from "react";
import { useLocation } from "wouter";
import { useSignal } from "../../kit/signal";
import { toast, toastError } from "../../kit/Toasts";
import { capitalised } from "../../kit/words";
import type { Finding } from "../checking/findings";
import { useCheck } from "../checking/useCheck";
import { isYaml } from "../files/files";
import { Work, worksIn } from "../files/work";
import { Findings } from "../forms/Field";
import formStyles from "../forms/Forms.module.css";
import { Select } from "../forms/inputs";
import type { Session } from "../saving/session";
import { Contents } from "./Contents";
import { type Desk, DeskContext } from "./desk";
import styles from "./Editor.module.css";
import { Margin } from "./Margin";
import { Source } from "./Source";
import { pageOf, sectionsOf } from "./sections";
import { TopBar } from "./TopBar";
import { type Player, startTrial } from "./trial";
import { type Place, usePlace, useScrolling } from "./usePlace";

type Props = { session: Session; player: () => Promise<Player> };
type DeskProps = Props & { work: Work; works: Work[]; place: Place; move: (place: Place) => void };

function WorkDesk({ session, player, work, works, place, move }: DeskProps) {
  const { entry } = work;
  const [, navigate] = useLocation();
  const check = useCheck(session, entry, useSignal(session.state).saved.files, place.source !== undefined);
  const scroller = useRef<HTMLElement>(null);
  const isStarting = useRef(false);
  useScrolling(session.draft, place, scroller);

  const sections = sectionsOf(work);
  const pages = sections.flatMap((section) => section.pages);
  const page = pages.find(({ id }) => id === place.page) ?? pages[0];
  const source = place.source ?? (work.brokenFile || !page ? { file: work.brokenFile ?? entry } : undefined);
  const title = source?.file ?? page?.title ?? "";
  useEffect(() => {
    session.place = title;
  }, [session, title]);

  const desk: Desk = {
    session,
    work,
    check,
    goTo: (page) => move({ entry, page }),
    openWork: (entry) => move({ entry }),
    play(lead) {
      if (check.stage === "unreadable") return toast("Mend the problems in the margin first.");
      if (isStarting.current) return;
      isStarting.current = true;
      player()
        .then((who) => startTrial(session, work, who, lead))
        .then((code) => navigate(`/r/${code}`), toastError)
        .finally(() => {
          isStarting.current = false;
        });
    },
  };

  const ownerOf = ({ file }: Finding) =>
    works.findLast(({ folder }) => folder.length > work.folder.length && file.startsWith(folder)) ?? work;
  const placeOf = (finding: Finding) => {
    if (source) return `${finding.file}, line ${finding.line}`;
    return ownerOf(finding) === work
      ? (pageOf(finding, pages)?.title ?? finding.file)
      : ownerOf(finding).title;
  };
  const show = (finding: Finding) => {
    const owner = ownerOf(finding);
    const its = source
      ? undefined
      : pageOf(
          finding,
          sectionsOf(owner).flatMap((section) => section.pages),
        );
    const { file, line, spot } = finding;
    move(its ? { entry: owner.entry, page: its.id, spot } : { ...place, entry, source: { file, line } });
  };
  const faulty = new Set(
    check.findings.filter(({ isWarning }) => !isWarning).map((finding) => pageOf(finding, pages)?.id),
  );
  const toggleSource = () =>
    move({ entry, page: place.page, source: source ? undefined : { file: page?.covers[0]?.file ?? entry } });

  return (
    <DeskContext value={desk}>
      <div className={clsx("paper", styles.desk)}>
        <TopBar inSource={source !== undefined} onSource={toggleSource} />
        <nav className={styles.contents} aria-label="Contents">
          {works.length > 1 && (
            <Select
              label="Part of this draft"
              choices={works.map((each) => ({
                value: each.entry,
                label: `${capitalised(each.kind)}: ${each.title}`,
              }))}
              value={entry}
              onChange={desk.openWork}
            />
          )}
          <Contents sections={sections} current={source ? undefined : page?.id} faulty={faulty} />
        </nav>
        <main ref={scroller} className={styles.page}>
          <div
            key={source ? "source" : page?.id}
            className={clsx(formStyles.form, !source && !page?.wide && styles.column)}
          >
            {source ? (
              <Source place={source} onChoose={(source) => move({ ...place, entry, source })} />
            ) : (
              <>
                <h2 dir="auto">{title}</h2>
                {page?.covers.map(({ id }) => (
                  <Findings key={id} spot={id} exactly />
                ))}
                {page?.body}
              </>
            )}
          </div>
        </main>
        <Margin placeOf={placeOf} onShow={show} />
      </div>
    </DeskContext>
  );
}

/** Nothing typed waits while the tab is hidden, and a tab that is returned to takes up what others have saved. */
function useTabChanges(session: Session) {
  useEffect(() => {
    // If that fails, the next save finds out.
    const refresh = () => session.refresh().catch(() => undefined);
    refresh();
    const warn = (leaving: Event) => session.keep() || leaving.preventDefault();
    window.addEventListener("focus", refresh);
    window.addEventListener("beforeunload", warn);
    for (const type of ["pagehide", "blur", "pointerdown"])
      window.addEventListener(type, session.flush, true);
    return () => {
      session.flush();
      window.removeEventListener("focus", refresh);
      window.removeEventListener("beforeunload", warn);
      for (const type of ["pagehide", "blur", "pointerdown"])
        window.removeEventListener(type, session.flush, true);
    };
  }, [session]);
}

export function Editor({ session, player }: Props) {
  const { files } = useSignal(session.state);
  const [place, move] = usePlace(session.draft);
  const works = useMemo(() => worksIn(files, session.change), [files, session]);
  useTabChanges(session);
  // A file whose `game` line has gone is still the one that is being edited.
  const entry =
    place.entry && place.entry in files
      ? place.entry
      : (works[0]?.entry ?? Object.keys(files).find(isYaml) ?? "");
  const work = works.find((each) => each.entry === entry) ?? new Work(files, entry, session.change);
  return <WorkDesk key={entry} {...{ session, player, work, works, place, move }} />;
}
