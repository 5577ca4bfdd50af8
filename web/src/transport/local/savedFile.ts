// The engine's database, kept in IndexedDB block by block. Each save is one transaction, so a tab that is killed
// leaves the file as it was before that save or after it.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const blockSize = 4096;

interface Schema extends DBSchema {
  blocks: { key: number; value: Uint8Array };
  /** It counts the times that the file has been opened. Only the latest to open it may write. */
  turn: { key: "latest"; value: number };
}

export class TakenOver extends Error {}

export class SavedFile {
  private constructor(
    private readonly database: IDBPDatabase<Schema>,
    readonly turn: number,
  ) {}

  static async open(name: string): Promise<{ file: SavedFile; bytes: Uint8Array }> {
    const database = await openDB<Schema>(name, 1, {
      upgrade(fresh) {
        fresh.createObjectStore("blocks");
        fresh.createObjectStore("turn");
      },
    });
    const opening = database.transaction(["blocks", "turn"], "readwrite");
    const turn = ((await opening.objectStore("turn").get("latest")) ?? 0) + 1;
    const [numbers, blocks] = await Promise.all([
      opening.objectStore("blocks").getAllKeys(),
      opening.objectStore("blocks").getAll(),
      opening.objectStore("turn").put(turn, "latest"),
      opening.done,
    ]);
    const bytes = new Uint8Array(((numbers.at(-1) ?? -1) + 1) * blockSize);
    for (const [at, number] of numbers.entries()) bytes.set(blocks[at] ?? [], number * blockSize);
    return { file: new SavedFile(database, turn), bytes };
  }

  /** It resolves once the blocks are on the disk. */
  async save(blocks: { id: number; bytes: Uint8Array }[]) {
    const saving = this.database.transaction(["blocks", "turn"], "readwrite", { durability: "strict" });
    if ((await saving.objectStore("turn").get("latest")) !== this.turn) throw new TakenOver();
    await Promise.all([
      saving.done,
      ...blocks.map(({ id, bytes }) => saving.objectStore("blocks").put(bytes, id)),
    ]);
  }
}
