import "@fontsource/literata/latin-400.css";
import "@fontsource/literata/latin-400-italic.css";
import "@fontsource/literata/latin-600.css";
import { defineScreens, generatedCase } from "../../kit/game";
import { curl } from "../../kit/words";
import type { Casefile } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";
import { difficulties } from "./wording";

export default defineScreens<Casefile>({
  Table,
  Setup,
  Rules,
  summarise: ({ options, scene }) => [
    generatedCase(options.case_id)?.title ?? (scene && `Case: ${curl(scene.title)}`),
    generatedCase(options.case_id) && difficulties[options.difficulty - 1],
    options.majority && "By majority",
    options.type_signatures && "Typed signatures",
    !options.hints && "No hints",
  ],
  waitsForAbsent: (view) => view.decides_by_vote,
});
