import "@fontsource/courier-prime/latin-400.css";
import "@fontsource/courier-prime/latin-400-italic.css";
import "@fontsource/courier-prime/latin-700.css";
import "@fontsource/special-elite/latin-400.css";
import { defineScreens } from "../../kit/game";
import type { Whispers } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./setup/Setup";
import { askBeforeStart, summarise } from "./setup/summary";
import { Table } from "./table/Table";

export default defineScreens<Whispers>({ Table, Setup, Rules, summarise, askBeforeStart });
