import type { Logical } from "../types/model/logical.ts";
import type { Choices } from "./choices.ts";
import type { Column } from "./columns.ts";
import type { Reading } from "./reading.ts";

/** What a starting job for a data file is to do, in whichever language it is written. */
export interface PipelinePlan {
  name: string;
  reading: Reading;
  columns: readonly Column[];
  /** The choices, with every format and the window's size decided. */
  choices: Choices;
  needsZone: boolean;
  windowOffsetMillis?: number;
  staysOpen?: boolean;
  /** The comment lines at the top of the job. */
  preface?: string[];
  /** The table, for a language that reads files as tables. */
  table?: TablePlan;
}

/** How a table of SQL reads a data file. Columns are given by their indexes. */
export interface TablePlan {
  file: string;
  /** Whether `file` is a copy of the previewed file's rows. */
  isCopy?: boolean;
  /** Whether the table's rows have partitions. */
  isTopic?: boolean;
  format: "csv" | "json";
  options: Record<string, string>;
  columns: { path: string[]; type: Logical }[];
  time?: { column: number; spelling: "timestamp" | "epoch-seconds" | "epoch-millis" | "iso-text" };
  key?: number;
  /** How a job splits a CSV file's lines itself. No data row starts with `headerStart`. */
  lines?: { delimiter: string; hasQuotes: boolean; headerStart?: string };
}
