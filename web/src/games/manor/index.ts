import { defineScreens } from "../../kit/game";
import type { Manor } from "./context";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import { Table } from "./Table";

export default defineScreens<Manor>({ Table, Setup, Rules });
