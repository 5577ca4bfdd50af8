import type { Pad } from "../generated/assistant";
import { download } from "../kit/download";
import { toastError } from "../kit/Toasts";
import { exportNotes } from "./api";

export function downloadNotes(pad: Pad) {
  exportNotes(pad).then(
    ({ text }) => download("notes.yaml", new Blob([text], { type: "application/yaml" })),
    toastError,
  );
}
