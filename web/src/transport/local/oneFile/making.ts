// Makes a page that plays one work with nothing else. web/plugins/oneFile.ts builds the page that it fills.

import { zip } from "fflate";
import { url } from "#engine-wasm";
import { fileUrl } from "../../root";

const bytesOf = async (source: Blob | Response) => new Uint8Array(await source.arrayBuffer());

async function fetched(address: string) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error("A part of the page could not be fetched. Check your connection.");
  return response;
}

const asBase64 = (bytes: Uint8Array) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes.slice()]));
  });

export async function makeOneFile(pack: Blob) {
  const files = {
    "work.zip": await bytesOf(pack),
    "engine.wasm": await fetched(url).then(bytesOf),
    "icon.svg": await fetched(fileUrl("icon.svg")).then(bytesOf),
    "licences.txt": await fetched(fileUrl("licences.txt")).then(bytesOf),
  };
  const zipped = await new Promise<Uint8Array>((resolve, reject) =>
    zip(files, (error, bytes) => (error ? reject(error) : resolve(bytes))),
  );
  const page = await (await fetched(fileUrl("one-file.txt"))).text();
  return new Blob([page, `<script id="files" type="text/plain">${await asBase64(zipped)}</script>\n`], {
    type: "text/html",
  });
}
