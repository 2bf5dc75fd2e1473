import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { RECORDING_PATH } from "../src/export/flink/layout.ts";
import type { Exported } from "./export-case.ts";
import { JVM_OPTIONS, type Toolchain } from "./toolchain.ts";

/** This timeout only ends a job that loops for ever. It does not measure speed. */
const PATIENCE_MILLIS = 3 * 60_000;

/** A job, in the form that `Runner.java` reads. */
export interface Job {
  id: string;
  mainClass: string;
  sources: string[];
  data: string;
  script?: string;
  recording?: string;
  settings?: Record<string, string>;
}

export function jobOf({ id, folder, mainClass, project }: Exported, isReplayed: boolean): Job {
  const isSql = project.jobPath.endsWith(".sql");
  const sources = isSql ? [] : Object.keys(project.files).filter((path) => path.startsWith("src/main/"));
  return {
    id,
    mainClass,
    sources: sources.map((path) => join(folder, path)),
    data: join(folder, "data"),
    script: isSql ? join(folder, project.jobPath) : undefined,
    recording: isReplayed ? join(folder, RECORDING_PATH) : undefined,
  };
}

/** Compiles and replays all the jobs in one JVM, and gives a verdict for each. */
export async function* verdictsOn(
  jobs: readonly Job[],
  { libraries, replay }: Toolchain,
): AsyncGenerator<{ id: string; problem?: string }> {
  const scratch = mkdtempSync(resolve("flink/target/classes-"));
  const classPath = [scratch, replay, libraries].join(delimiter);
  const java = spawn("java", [...JVM_OPTIONS, `-Djava.io.tmpdir=${scratch}`, "-cp", classPath, "Runner", scratch], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(java, "close");
  const watchdog = setTimeout(() => java.kill("SIGKILL"), PATIENCE_MILLIS);
  java.stdin.end(JSON.stringify(jobs));
  const waiting = new Set(jobs.map(({ id }) => id));
  try {
    for await (const line of createInterface(java.stdout)) {
      watchdog.refresh();
      const verdict = JSON.parse(line) as { id: string; problem?: string };
      waiting.delete(verdict.id);
      yield verdict;
    }
    for (const id of waiting) yield { id, problem: "The JVM ended before it gave a verdict." };
  } finally {
    clearTimeout(watchdog);
    await closed;
    rmSync(scratch, { recursive: true, force: true });
  }
}
