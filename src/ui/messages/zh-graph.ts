import type * as english from "./en-graph.ts";

export const dashboard: typeof english.dashboard = {};
