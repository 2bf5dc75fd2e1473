import { lessons as en } from "./en-lesson.ts";
import { chinese } from "./text.ts";

/** Kept out of `text`, so that the English loads with the course. */
export const lessonWords: typeof en = chinese?.lessons ?? en;
