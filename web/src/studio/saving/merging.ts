import { diff3Merge } from "node-diff3";
import { changedPaths, type Files, isYaml, pictureType } from "../files/files";
import { parse } from "../files/yaml";

/** "doubled" where a passage now stands in both its versions, and "lost" where ours had to give way. */
export type Merged = { files: Files; clash?: "doubled" | "lost" };

/** Changes to neighbouring lines count as a conflict, though they are to different fields. */
function lineByLine(base: string[], ours: string[], theirs: string[]) {
  if (ours.length !== base.length || theirs.length !== base.length) return undefined;
  const lines = base.map((line, at) => {
    const [our, their] = [ours[at], theirs[at]];
    return our === line ? their : their === line || their === our ? our : undefined;
  });
  return lines.every((line) => line !== undefined) ? lines : undefined;
}

function mergeText(base: string, ours: string, theirs: string) {
  let doubled = false;
  const regions = diff3Merge(ours.split("\n"), base.split("\n"), theirs.split("\n"));
  const lines = regions.flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const apart = lineByLine(conflict.o, conflict.a, conflict.b);
    doubled ||= !apart && conflict.o.length > 0;
    return apart ?? [...conflict.b, ...conflict.a];
  });
  return { text: lines.join("\n"), doubled };
}

/** Makes our changes since `base` to their files. */
export function mergeFiles(base: Files, ours: Files, theirs: Files): Merged {
  const files: Record<string, string> = { ...theirs };
  let clash: Merged["clash"];
  for (const path of changedPaths(base, ours)) {
    const [was, our, their] = [base[path], ours[path], theirs[path]];
    if (our === undefined) {
      if (their === was) delete files[path];
    } else if (their === undefined || their === was || their === our) {
      files[path] = our;
    } else {
      const merged = pictureType(path) ? undefined : mergeText(was ?? "", our, their);
      const isSound = merged && !(isYaml(path) && parse(merged.text).broken);
      if (isSound) files[path] = merged.text;
      clash = isSound ? (clash ?? (merged.doubled ? "doubled" : undefined)) : "lost";
    }
  }
  return { files, clash };
}
