import type { Choices } from "./choices.ts";
import type { Column } from "./columns.ts";
import type { Reading } from "./reading.ts";

/** What a starting job for a data file is to do, in whichever language it is written. */
export interface PipelinePlan {
  name: string;
  reading: Reading;
  columns: readonly Column[];
  /** With every format and the window's size settled. */
  choices: Choices;
  needsZone: boolean;
  windowOffsetMillis?: number;
  staysOpen?: boolean;
  /** Lines of comment to start with. */
  preface?: string[];
}
