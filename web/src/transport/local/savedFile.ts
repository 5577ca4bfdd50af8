// The engine's database, kept in IndexedDB block by block. Each save is one transaction, so a tab that is killed
// leaves the file as it was before that save or after it.

import { type DBSchema, type IDBPObjectStore, openDB } from "idb";

const blockSize = 4096;

interface Schema extends DBSchema {
  blocks: { key: number; value: Uint8Array };
  /** It counts the times that the file has been opened. Only the latest to open it may write. */
  turn: { key: "latest"; value: number };
}

export class TakenOver extends Error {}

export type OpenFile = {
  bytes: Uint8Array;
  /** It resolves once the blocks are on the disk. */
  save: (blocks: { id: number; bytes: Uint8Array }[]) => Promise<void>;
};

const connect = (name: string) =>
  openDB<Schema>(name, 1, {
    upgrade(fresh) {
      fresh.createObjectStore("blocks");
      fresh.createObjectStore("turn");
    },
  });

type Blocks = IDBPObjectStore<Schema, ("blocks" | "turn")[], "blocks", IDBTransactionMode>;

async function bytesIn(store: Pick<Blocks, "getAllKeys" | "getAll">) {
  const [numbers, blocks] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const bytes = new Uint8Array(((numbers.at(-1) ?? -1) + 1) * blockSize);
  for (const [at, number] of numbers.entries()) bytes.set(blocks[at] ?? [], number * blockSize);
  return bytes;
}

/** Takes the file over from any other tab. */
export async function openFile(name: string, onTakenOver: () => void): Promise<OpenFile> {
  const database = await connect(name);
  const opening = database.transaction(["blocks", "turn"], "readwrite");
  const turn = ((await opening.objectStore("turn").get("latest")) ?? 0) + 1;
  const [bytes] = await Promise.all([
    bytesIn(opening.objectStore("blocks")),
    opening.objectStore("turn").put(turn, "latest"),
    opening.done,
  ]);
  const otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = ({ data: theirs }) => theirs > turn && onTakenOver();
  otherTabs.postMessage(turn);
  return {
    bytes,
    async save(blocks) {
      const saving = database.transaction(["blocks", "turn"], "readwrite", { durability: "strict" });
      if ((await saving.objectStore("turn").get("latest")) !== turn) throw new TakenOver();
      await Promise.all([
        saving.done,
        ...blocks.map(({ id, bytes }) => saving.objectStore("blocks").put(bytes, id)),
      ]);
    },
  };
}

/** The file as it is now. Whatever is written to the copy is thrown away. */
export async function openCopy(name: string): Promise<OpenFile> {
  const database = await connect(name);
  return { bytes: await bytesIn(database.transaction("blocks").store), save: async () => {} };
}
