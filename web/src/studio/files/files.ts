/** A draft's files by their paths. A picture's bytes are in base64. */
export type Files = Readonly<Record<string, string>>;

const pictureTypes: Record<string, string> = {
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
};

export const pictureType = (path: string) => pictureTypes[path.match(/\.(\w+)$/)?.[1]?.toLowerCase() ?? ""];
export const isYaml = (path: string) => /\.ya?ml$/i.test(path);

/** With its last slash, and empty for the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** Names that the checker takes for the same have the same key. */
export const nameKey = (name: string | number) =>
  `${name}`
    .normalize("NFD")
    .replace(/[\u0300-\u036f\s_-]/g, "")
    .toLowerCase();

/** The file that a work in this folder means by a path. */
export function findFile(files: Files, folder: string, written: string) {
  const wanted = folder + written.replaceAll("\\", "/").replace(/^\.\//, "");
  return wanted in files ? wanted : Object.keys(files).find((path) => nameKey(path) === nameKey(wanted));
}

/** In bytes, of pictures in base64. */
export const sizeOf = (pictures: string[]) => pictures.reduce((sum, { length }) => sum + length * 0.75, 0);

export const changedPaths = (from: Files, to: Files) =>
  Object.keys({ ...from, ...to }).filter((path) => from[path] !== to[path]);

export const selectFiles = (files: Files, wanted: (path: string) => boolean): Files =>
  Object.fromEntries(Object.entries(files).filter(([path]) => wanted(path)));

export const movedFiles = (files: Files, to: (path: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [to(path), content]));

/** The first of the name, the name with 2 and so on that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean, joint = " ") {
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name}${joint}${count}`;
  return free;
}
