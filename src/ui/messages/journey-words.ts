import { journey as en } from "./en-journey.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with what shows it. */
export const journeyWords: typeof en = chinese?.journey ?? en;
