import { defineScreens } from "../../kit/game";
import type { Tangle } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Tangle>({ Table, Setup, Rules });
