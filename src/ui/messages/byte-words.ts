import { bytes as en } from "./en-bytes.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with the job graph. */
export const byteWords: typeof en = chinese?.bytes ?? en;
