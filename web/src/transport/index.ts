// The build of the browser edition puts ./local in place of ./network. That of a one-file page replaces ./root too.
export { transport } from "./network";
export { fileUrl, root } from "./root";
