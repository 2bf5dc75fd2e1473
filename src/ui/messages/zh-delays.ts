import type * as english from "./en-delays.ts";

export const delays: typeof english.delays = {};
