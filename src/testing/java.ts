// The library is loaded here, so that loading counts against no test's time limit.
import "../java-library.ts";
import { javaToScript } from "../runtime/java-script.ts";
import { formatAsText, formatFailure, formatLog, printsOnStandardOutput } from "../runtime/output-format.ts";
import { runSource, type TestOptions, type TestRun } from "./run.ts";

export interface JavaOptions extends TestOptions {
  args?: string[];
  /** The text of `Job.java` before the savepoint, if it was different. */
  stoppedCode?: string;
}

/** `stdout` is what the command line would print there. */
export type JavaRun = TestRun & { stdout: string };

/** Runs the text of `Job.java`, or several files by name, of which the first is the main one. */
export async function runJava(
  code: string | Record<string, string>,
  { args, stoppedCode, ...options }: JavaOptions = {},
): Promise<JavaRun> {
  const files = Object.entries(typeof code === "string" ? { "Job.java": code } : code);
  const script = javaToScript(
    files.map(([name, text]) => ({ name, text })),
    args,
  );
  const stoppedSource = stoppedCode && javaToScript([{ name: "Job.java", text: stoppedCode }], args);
  const run = await runSource(script, { ...options, stoppedSource });
  const printed = run.lines
    .filter((line) => printsOnStandardOutput(line, run.job))
    .map((line) => (line.kind === "result" ? `${formatAsText(line, run.job!)}\n` : formatLog(line)));
  return { ...run, stdout: printed.join("") };
}

/** The lines of a program's standard output. Throws if the program fails. */
export async function printedJava(code: string | Record<string, string>, options?: JavaOptions): Promise<string[]> {
  const { failure, job, stdout } = await runJava(code, options);
  if (failure) throw new Error(`Line ${failure.line}: ${formatFailure(failure, job)}`);
  return stdout === "" ? [] : stdout.replace(/\n$/, "").split("\n");
}
