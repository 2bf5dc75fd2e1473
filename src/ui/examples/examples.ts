import type { LanguageId } from "../../workspace/workspace.ts";
import type { Messages } from "../messages/text.ts";
import { GALLERY } from "./gallery.ts";
import clicks from "./pipelines/clicks.csv?raw";
import countWindows from "./pipelines/count-windows.ts?raw";
import endless from "./pipelines/endless.ts?raw";
import intervalJoin from "./pipelines/interval-join.ts?raw";
import lateness from "./pipelines/lateness.ts?raw";
import partitions from "./pipelines/partitions.ts?raw";
import rows from "./pipelines/rows.ts?raw";
import sensorReadings from "./pipelines/sensor.txt?raw";
import sensors from "./pipelines/sensors.ts?raw";
import sessions from "./pipelines/sessions.ts?raw";
import timers from "./pipelines/timers.ts?raw";
import wordCount from "./pipelines/word-count.ts?raw";

export type ExampleId = keyof Messages["examples"];

export interface Example {
  id: ExampleId;
  language?: LanguageId;
  code: string;
  files?: Record<string, string>;
  sockets?: Record<string, string[]>;
}

/** The page opens on the first. */
export const EXAMPLES: Example[] = [
  { id: "lateness", code: lateness, files: { "clicks.csv": clicks } },
  { id: "sensors", code: sensors, files: { "sensor.txt": sensorReadings } },
  { id: "sessions", code: sessions },
  { id: "partitions", code: partitions },
  { id: "wordCount", code: wordCount, sockets: { "localhost:9999": ["high tide", "low tide", "high water mark"] } },
  { id: "countWindows", code: countWindows },
  { id: "timers", code: timers },
  { id: "intervalJoin", code: intervalJoin },
  { id: "endless", code: endless },
  { id: "rows", code: rows },
  ...GALLERY,
];

/** Their code and rows are loaded when one is opened. */
export const SQL_EXAMPLE_IDS = ["sqlTumble", "sqlCumulate", "sqlTopN", "sqlTemporalJoin", "sqlOuterJoin"] as const;
export type SqlExampleId = (typeof SQL_EXAMPLE_IDS)[number];

export function isSqlExample(id: string): id is SqlExampleId {
  return SQL_EXAMPLE_IDS.some((each) => each === id);
}

export async function loadSqlExample(id: SqlExampleId): Promise<Example> {
  const { SQL_EXAMPLES } = await import("./sql-examples.ts");
  return { id, language: "sql", ...SQL_EXAMPLES[id] };
}
