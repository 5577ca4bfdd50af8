import { ArrowDown, ArrowUp, Pencil } from "lucide-react";
import { Button, IconButton } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { toastError } from "../../kit/Toasts";
import { copyWork, listDrafts, listWorks, openDraft } from "../api";
import { useDesk } from "../editor/desk";
import { Front } from "../editor/Front";
import { type Files, freeName, movedFiles, nameKey, selectFiles } from "../files/files";
import { worksIn } from "../files/work";
import { Findings } from "../forms/Field";
import { Flag, Select } from "../forms/inputs";
import { Card } from "../forms/layout";
import { Prose } from "../prose/Prose";
import { caseTemplates } from "../start/templates";

type Source = { label: string; group: string; load: () => Promise<Files> };

async function sourcesOf(game: string): Promise<Source[]> {
  const [drafts, works] = await Promise.all([listDrafts(), listWorks()]);
  const isCase = (work: { game: string; kind: string }) => work.game === game && work.kind === "case";
  return [
    { label: "A new case", group: "From the template", load: async () => caseTemplates[game] ?? {} },
    ...drafts
      .filter(({ label }) => isCase(label))
      .map(({ draft, label }) => ({
        label: label.title,
        group: "A copy of a draft",
        load: async () => (await openDraft(draft)).files,
      })),
    ...works
      .filter(isCase)
      .map((work) => ({ label: work.title, group: "A copy from the library", load: () => copyWork(work) })),
  ];
}

export function Cases() {
  const { work, openWork } = useDesk();
  const cases = work.top.at("cases");
  const sources = useLoaded(work.game, sourcesOf).value ?? [];
  const works = worksIn(work.files);

  const add = (files: Files) => {
    const [added] = worksIn(files);
    if (!added) return;
    const slug =
      added.title
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "case";
    const isTaken = (name: string) =>
      Object.keys(work.files).some((path) => path.startsWith(`${work.folder}${name}/`));
    const folder = freeName(slug, isTaken, "-");
    const moved = movedFiles(
      files,
      (path) => `${work.folder}${folder}/${path === added.entry ? "case.yaml" : path}`,
    );
    work.change((all) => ({ ...all, ...moved }));
    cases.append(folder);
  };

  return (
    <>
      <Front />
      {work.game === "whispers" && <Prose at={work.top.at("introduction")} label="Introduction" />}
      <h3>The cases, in order</h3>
      <Findings spot={cases.id} exactly />
      {cases.items.map((at, place) => {
        const folder = `${work.folder}${at.text}/`;
        const its = works.find((each) => nameKey(each.folder) === nameKey(folder));
        const title = its?.title ?? at.text;
        const remove = () => {
          at.remove();
          work.change((files) => selectFiles(files, (path) => !path.startsWith(folder)));
        };
        const tools = (
          <>
            {its && (
              <Button
                tone="quiet"
                icon={Pencil}
                aria-label={`Edit ${title}`}
                onClick={() => openWork(its.entry)}
              >
                Edit
              </Button>
            )}
            <IconButton
              icon={ArrowUp}
              label={`Move ${title} earlier`}
              disabled={place === 0}
              onClick={() => cases.swap(place - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move ${title} later`}
              disabled={place === cases.items.length - 1}
              onClick={() => cases.swap(place)}
            />
          </>
        );
        return (
          <Card key={at.text} at={at} title={`${place + 1}. ${title}`} tools={tools} onRemove={remove} />
        );
      })}
      <Select
        label="Add a case"
        none="Add a case…"
        choices={sources.map(({ label, group }, at) => ({ value: `${at}`, label, group }))}
        value=""
        onChange={(at) => sources[+at]?.load().then(add).catch(toastError)}
      />
      {work.game === "casefile" && (
        <Flag
          at={work.top.at("to be continued")}
          label="To be continued"
          hint="Plot cards may wait for cases that are not written yet."
        />
      )}
    </>
  );
}
