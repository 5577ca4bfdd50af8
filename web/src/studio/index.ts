import "@fontsource/literata/latin-400.css";
import "@fontsource/literata/latin-400-italic.css";
import "@fontsource/literata/latin-600.css";

export { Editor } from "./editor/Editor";
export { sessionOf } from "./saving/session";
export { Drafts } from "./start/Drafts";
