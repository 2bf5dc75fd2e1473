import { shrinking as en } from "./en-shrink.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with what shows it. */
export const shrinkWords: typeof en = chinese?.shrinking ?? en;
