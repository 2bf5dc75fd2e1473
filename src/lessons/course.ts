import { type Language, type Lesson, parseLesson } from "./lesson.ts";

const SOURCES = import.meta.glob<string>("./course/*.yaml", { query: "?raw", import: "default", eager: true });

/** Every file in the folder, in the order of their numbers. */
export function courseIn(language: Language): Lesson[] {
  return Object.entries(SOURCES)
    .map(([path, source]) => parseLesson(path, source, language))
    .sort((a, b) => a.number.localeCompare(b.number, "en", { numeric: true }));
}
