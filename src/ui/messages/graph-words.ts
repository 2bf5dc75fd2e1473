import { dashboard as en } from "./en-graph.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with what shows it. */
export const graphWords: typeof en = chinese?.dashboard ?? en;
