import { LANGUAGE_IDS, type LanguageId } from "../workspace/workspace.ts";

/** Somewhere in the course. Steps count from 0 here, and from 1 in a link. */
export interface Place {
  lesson: string;
  step: number | "exercise";
}

export function formatPlace({ lesson, step }: Place): string {
  return `#lesson=${lesson}${formatStep(step)}`;
}

export function parsePlace(hash: string): Place | undefined {
  const fields = fieldsOf(hash);
  const lesson = fields.get("lesson");
  if (lesson === null) return undefined;
  return { lesson, step: fields.get("step") === "exercise" ? "exercise" : parseStep(hash) };
}

/** The end of a link to a step, of the course or of a teacher's own lesson. */
export function formatStep(step: Place["step"]): string {
  return step === 0 ? "" : `&step=${step === "exercise" ? step : step + 1}`;
}

export function parseStep(hash: string): number {
  const step = fieldsOf(hash).get("step") ?? "";
  return /^[1-9]\d*$/.test(step) ? Number(step) - 1 : 0;
}

export function formatPathLink(path: LanguageId): string {
  return `#course=${path}`;
}

/** Undefined unless the link is to the list of lessons. It has a `path` if it names one. */
export function parseCourseLink(hash: string): { path?: LanguageId } | undefined {
  const named = fieldsOf(hash).get("course")?.toLowerCase();
  return named === undefined ? undefined : { path: LANGUAGE_IDS.find((id) => id === named) };
}

function fieldsOf(hash: string): URLSearchParams {
  return new URLSearchParams(hash.slice(1));
}
