import { sql as en } from "./en-sql.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with the first job that has SQL. */
export const sqlWords: typeof en = chinese?.sql ?? en;
