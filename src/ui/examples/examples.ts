import type { CodeFile, LanguageId } from "../../workspace/workspace.ts";
import type { Messages } from "../messages/text.ts";
import clicks from "./pipelines/clicks.csv?raw";
import countWindows from "./pipelines/count-windows.ts?raw";
import endless from "./pipelines/endless.ts?raw";
import intervalJoin from "./pipelines/interval-join.ts?raw";
import lateness from "./pipelines/lateness.ts?raw";
import partitions from "./pipelines/partitions.ts?raw";
import recovery from "./pipelines/recovery.ts?raw";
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
  otherCode?: CodeFile[];
  files?: Record<string, string>;
  sockets?: Record<string, string[]>;
  failAt?: number[];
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
  { id: "recovery", code: recovery, failAt: [6000] },
  { id: "endless", code: endless },
  { id: "rows", code: rows },
];

/** Their code and rows are loaded when one is opened. */
export const SQL_EXAMPLE_IDS = ["sqlTumble", "sqlCumulate", "sqlTopN", "sqlTemporalJoin", "sqlOuterJoin"] as const;
export type SqlExampleId = (typeof SQL_EXAMPLE_IDS)[number];

export const JAVA_EXAMPLE_IDS = ["javaSensors", "javaTimers"] as const;
export type JavaExampleId = (typeof JAVA_EXAMPLE_IDS)[number];

/** The gallery's jobs, with the languages in the order in which the page shows them. */
export const GALLERY_IDS = {
  typescript: ["hotItems", "clickSessions", "orderTimeouts", "loginFailures", "topEarners", "backfill"],
  java: ["javaHotItems", "javaClickSessions", "javaPaymentMatching", "javaLoginFailures"],
  sql: ["sqlTopEarners", "sqlClickSessions", "sqlOrderTimeouts", "sqlLoginFailures", "sqlFunnel"],
} as const satisfies Record<LanguageId, readonly ExampleId[]>;
export type GalleryId = (typeof GALLERY_IDS)[LanguageId][number];
export const GALLERY_LANGUAGES = Object.keys(GALLERY_IDS) as LanguageId[];

export type LazyExampleId = SqlExampleId | JavaExampleId | GalleryId;

const isJavaExample = (id: string): id is JavaExampleId => JAVA_EXAMPLE_IDS.some((each) => each === id);
const isInGallery = (id: string): id is GalleryId =>
  Object.values(GALLERY_IDS)
    .flat()
    .some((each) => each === id);

export function isLazyExample(id: string): id is LazyExampleId {
  return isInGallery(id) || isJavaExample(id) || SQL_EXAMPLE_IDS.some((each) => each === id);
}

export async function loadExample(id: LazyExampleId): Promise<Example> {
  if (isInGallery(id)) return { id, ...(await import("./gallery.ts")).GALLERY[id] };
  if (isJavaExample(id)) return { id, language: "java", ...(await import("./java-examples.ts")).JAVA_EXAMPLES[id] };
  const { SQL_EXAMPLES } = await import("./sql-examples.ts");
  return { id, language: "sql", ...SQL_EXAMPLES[id] };
}
