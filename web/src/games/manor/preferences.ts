import { stored } from "../../kit/stored";

export const autoRecord = stored("manor.auto-record", true);
export const colourCoding = stored("manor.colour-coding", true);
export const showOdds = stored("manor.show-odds", false);
/** On until the first game is finished. */
export const tips = stored("manor.tips", true);
