import * as v from "valibot";

export type Language = "en" | "zh";

/** A text of the course, in each language. */
export type Prose = Record<Language, string>;

export const PROSE = v.strictObject({ en: v.string(), zh: v.string() });
