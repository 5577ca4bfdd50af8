import { defineScreens } from "../../kit/game";
import type { Manor } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Manor>({
  Table,
  Setup,
  Rules,
  summarise: ({ options, scene }) => [
    scene?.set.name,
    options.board ? "On the board" : "Quick game",
    options.motives && "Motives",
    options.board && options.accuse_after_guess && "Accuse after a guess",
    !options.hints && "No hints",
  ],
});
