import type { Transport } from "../../transport";
import { connect } from "../connection";
import { openFile } from "../savedFile";
import { serve } from "../serving";
import { files, root } from "./root";

const bytesOf = (name: string) => files[name]?.slice() ?? new Uint8Array();

// A worker of a page that is opened from the disk may store nothing, so here the engine runs in the page.
const connection = connect((hear) =>
  serve(
    {
      compile: () => WebAssembly.compile(bytesOf("engine.wasm")),
      // Some browsers give all the files on a disk one storage.
      open: (onTakenOver) => openFile(`inquest.1.${root.pathname}`, onTakenOver),
    },
    hear,
  ),
);

export const transport: Transport = {
  ...connection,
  engine: { ...connection.engine, work: new Blob([bytesOf("work.zip")]) },
};
