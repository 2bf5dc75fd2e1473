import type * as english from "./en-shrink.ts";

export const shrinking: typeof english.shrinking = {};
