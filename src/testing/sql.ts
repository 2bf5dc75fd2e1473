// The library is loaded here, so that loading counts against no test's time limit.
import "../table-library.ts";
import { sqlToScript } from "../runtime/sql-script.ts";
import { runSource, type TestOptions, type TestRun } from "./run.ts";

export function runSql(text: string, options?: TestOptions): Promise<TestRun> {
  return runSource(sqlToScript(text), options);
}

/** The lines that a SQL script prints. Throws if the script fails. */
export async function printedSql(text: string, options?: TestOptions): Promise<string[]> {
  const { failure, printed } = await runSql(text, options);
  if (failure) throw new Error(failure.message);
  return printed;
}
