import { defineScreens } from "../../kit/game";
import type { Tangle } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Tangle>({
  Table,
  Setup,
  Rules,
  summarise: ({ options, scene }) => [
    options.short_game
      ? "Short game"
      : scene && `Level ${options.level}: ${scene.glossary.levels[options.level - 1]?.name}`,
    !options.hints && "No hints",
  ],
});
