import { pauses as en } from "./en-pauses.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with what shows it. */
export const pauseWords: typeof en = chinese?.pauses ?? en;
