import { delays as en } from "./en-delays.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with what shows it. */
export const delayWords: typeof en = chinese?.delays ?? en;
