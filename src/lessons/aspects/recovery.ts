import type { Aspect } from "./aspect.ts";

/** What a job does across failures and restarts. */
export const RECOVERY_ASPECTS = {} satisfies Record<string, Aspect>;
