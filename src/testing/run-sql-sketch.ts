import type { TracedRun } from "../runner/run-result.ts";
import { contentsOf, tracedRun } from "./runner.ts";
import { sketchedSql, type TableSketch } from "./sql-sketches.ts";

/** Runs SQL over sketched tables. A plain string gives the rows of the topic `clicks`. */
export function runSketch(
  statements: string,
  tables: string | Record<string, string | TableSketch>,
): Promise<TracedRun> {
  const { code, files } = sketchedSql(statements, typeof tables === "string" ? { clicks: tables } : tables);
  return tracedRun(contentsOf(code, files, "sql"));
}
