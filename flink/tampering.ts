import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RECORDING_PATH } from "../src/export/flink/project.ts";
import { type Exported, write } from "./export-case.ts";
import { type Job, jobOf } from "./jvm.ts";
import { type Case, NO_INPUTS } from "./suites.ts";

export const TAMPERED: Case = {
  ...NO_INPUTS,
  suite: "tampered",
  name: "original",
  code: readFileSync("conformance/cases/late-allowed.ts", "utf8"),
};

interface Result {
  time: number;
  timestamp: number;
  watermark: number;
  value: unknown;
}

const CHANGES: Record<string, (results: Result[]) => unknown> = {
  value: ([first]) => (first!.value = JSON.parse(JSON.stringify(first!.value).replace(/\d(?=\D*$)/, "$&1"))),
  time: ([first]) => first!.time++,
  timestamp: ([first]) => first!.timestamp++,
  watermark: ([first]) => (first!.watermark = 7),
  order: (results) => results.reverse(),
  "one-fewer": (results) => results.pop(),
  "one-more": (results) => results.push(results.at(-1)!),
};

/** The job again, with each kind of change to what its first sink should get. Every one of them must fail. */
export function tamperedJobs(exported: Exported): Job[] {
  return Object.entries(CHANGES).map(([name, change]) => {
    const recording = JSON.parse(exported.project.files[RECORDING_PATH]!) as { sinks: { results: Result[] }[] };
    change(recording.sinks[0]!.results);
    const path = `tampered/${name}.json`;
    write(exported.folder, { [path]: JSON.stringify(recording) });
    return { ...jobOf(exported, true), id: `tampered/${name}`, recording: join(exported.folder, path) };
  });
}

export function problemWithTampered(difference: string | undefined): string | undefined {
  return difference?.startsWith("At the sink")
    ? undefined
    : `A changed expectation was not noticed. ${difference ?? ""}`;
}
