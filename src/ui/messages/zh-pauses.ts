import type * as english from "./en-pauses.ts";

export const pauses: typeof english.pauses = {};
