// The build of the browser edition puts ./local in place of ./network.
export { transport } from "./network";
export { root } from "./root";
