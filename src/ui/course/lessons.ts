import { courseIn } from "../../lessons/course.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { language } from "../messages/language.ts";

/** This module holds every lesson's text, so the page loads it only when it is wanted. */
export const COURSE: Lesson[] = courseIn(language);
