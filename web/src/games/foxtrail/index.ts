import "@fontsource/fredoka/latin-500.css";
import "@fontsource/fredoka/latin-600.css";
import { defineScreens } from "../../kit/game";
import type { Foxtrail } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Foxtrail>({ Table, Setup, Rules });
