import type { LanguageId } from "../workspace/workspace.ts";
import type { Lesson } from "./lesson.ts";

/** The lessons of a language's 90-minute path. With no path, all lessons, each in its original language. */
export function lessonsOn(course: readonly Lesson[], path: LanguageId | undefined): Lesson[] {
  return course.filter(({ language, teaching, versionOf }) => (path ? language === path && teaching : !versionOf));
}

/** The versions of a lesson share this id, under which progress is kept. */
export function originalId({ id, versionOf }: Lesson): string {
  return versionOf ?? id;
}

/** The lesson in each language that it has, starting with the original. */
export function versionsOf(course: readonly Lesson[], lesson: Lesson): Lesson[] {
  return course.filter((each) => originalId(each) === originalId(lesson));
}

/** The next lesson in the same language, if there is one. */
export function lessonAfter(course: readonly Lesson[], lesson: Lesson, keepsToPath: boolean): Lesson | undefined {
  return course
    .slice(course.indexOf(lesson) + 1)
    .find(({ language, teaching }) => language === lesson.language && (teaching !== undefined || !keepsToPath));
}
