import { tableRows as en } from "./en-rows.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with the first table that needs rows. */
export const rowWords: typeof en = chinese?.tableRows ?? en;
