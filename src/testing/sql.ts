// Loaded here, it counts against no test's time limit.
import "../table-library.ts";
import { sqlToScript } from "../runtime/sql-script.ts";
import { runSource, type TestOptions, type TestRun } from "./run.ts";

export function runSql(text: string, options?: TestOptions): Promise<TestRun> {
  return runSource(sqlToScript(text), options);
}

/** What a script of SQL prints. It must not fail. */
export async function printedSql(text: string, options?: TestOptions): Promise<string[]> {
  const { failure, printed } = await runSql(text, options);
  if (failure) throw new Error(failure.message);
  return printed;
}
