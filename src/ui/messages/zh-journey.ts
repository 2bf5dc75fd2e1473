import type * as english from "./en-journey.ts";

export const journey: typeof english.journey = {};
