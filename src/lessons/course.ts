import { type Lesson, parseCourse } from "./lesson.ts";
import type { Language } from "./prose.ts";

const SOURCES = import.meta.glob<string>("./course/**/*.yaml", { query: "?raw", import: "default", eager: true });

/** Every lesson in the folder, in the order of their numbers. */
export function courseIn(language: Language): Lesson[] {
  return parseCourse(SOURCES, language);
}
