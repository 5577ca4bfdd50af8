import "@fontsource/fredoka/latin-500.css";
import "@fontsource/fredoka/latin-600.css";
import { defineScreens } from "../../kit/game";
import type { Foxtrail } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Foxtrail>({
  Table,
  Setup,
  Rules,
  summarise: ({ options }) => [
    `The fox takes ${options.fox_speed} steps`,
    options.memory ? "Memory mode" : options.help ? "With help" : "No help",
    options.fresh_wardrobe && "Fresh wardrobe",
  ],
});
