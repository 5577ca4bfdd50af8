import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

const web = resolve(import.meta.dirname, "..");
const read = (...path: string[]) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trim();
const rule = `\n\n${"=".repeat(79)}\n`;

/** The packages' notices, with each text once. A package that has none must be named in `written`. */
function noticesOf(folders: string[], written: string) {
  const names = new Map<string, string[]>();
  for (const folder of folders) {
    const { name }: { name: string } = JSON.parse(read(folder, "package.json"));
    const file = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
    if (file) {
      const text = read(folder, file);
      names.set(text, [...(names.get(text) ?? []), name]);
    } else if (!written.includes(name)) {
      throw new Error(`${name} has no licence file. Add its notice to packaging/notices.txt.`);
    }
  }
  return [...names].map(([text, packages]) => `${packages.join("\n")}\n\n${text}`);
}

/** Writes licences.txt: ours, packaging/notices.txt, and that of each package with code or a font in the build. */
export const licences = (): Plugin => ({
  name: "licences",
  generateBundle(_, bundle) {
    const folders = Object.values(bundle)
      .flatMap((file) => (file.type === "chunk" ? file.moduleIds : file.originalFileNames))
      .flatMap((source) => source.match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [])
      .map((folder) => resolve(web, folder));
    const written = read(web, "../packaging/notices.txt");
    const parts = [
      `Inquest\n\n${read(web, "../LICENSE")}`,
      written,
      ...noticesOf([...new Set(folders)].sort(), written),
    ];
    this.emitFile({ type: "asset", fileName: "licences.txt", source: `${parts.join(rule)}\n` });
  },
});
