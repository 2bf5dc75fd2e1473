import type { Aspect } from "./aspect.ts";
import { OUTPUT_ASPECTS } from "./output.ts";
import { RECOVERY_ASPECTS } from "./recovery.ts";
import { SQL_ASPECTS } from "./sql.ts";
import { TYPE_ASPECTS } from "./types.ts";
import { WINDOW_ASPECTS } from "./windows.ts";

const ALL = { ...OUTPUT_ASPECTS, ...WINDOW_ASPECTS, ...TYPE_ASPECTS, ...SQL_ASPECTS, ...RECOVERY_ASPECTS };

export type AspectName = keyof typeof ALL;

/** All that an exercise can name in its `compare`. */
export const ASPECTS: Record<AspectName, Aspect> = ALL;
export const ASPECT_NAMES = Object.keys(ASPECTS) as AspectName[];
