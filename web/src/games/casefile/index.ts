import "@fontsource/literata/latin-400.css";
import "@fontsource/literata/latin-400-italic.css";
import "@fontsource/literata/latin-600.css";
import { defineScreens } from "../../kit/game";
import type { Casefile } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Casefile>({
  Table,
  Setup,
  Rules,
  waitsForAbsent: (view) => view.decides_by_vote,
});
