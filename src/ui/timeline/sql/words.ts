import { sqlTimeline } from "../../messages/en-sql-timeline.ts";
import { chinese } from "../../messages/text.ts";

/** Kept out of `text`, so that the English loads with the first job that has SQL. */
export const words: typeof sqlTimeline = chinese?.sqlTimeline ?? sqlTimeline;
