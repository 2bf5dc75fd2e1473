import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Comparison } from "../src/export/flink/sql/comparison.ts";
import { RECORDING_PATH } from "../src/export/flink/layout.ts";
import { type Exported, write } from "./export-case.ts";
import { type Job, jobOf } from "./jvm.ts";
import { type Case, NO_INPUTS, scriptsIn } from "./suites.ts";

export const TAMPERED: Case[] = [
  {
    ...NO_INPUTS,
    suite: "tampered",
    name: "original",
    code: readFileSync("conformance/cases/late-allowed.ts", "utf8"),
  },
  { ...scriptsIn("conformance/sql/upsert-topic", "tampered")[0]!, name: "original-sql" },
];

interface Result {
  time: number;
  timestamp: number;
  watermark: number;
  value: unknown;
  text: string;
}

type Change = (results: Result[]) => unknown;

const CHANGES: Record<string, Change> = {
  value: ([first]) => (first!.value = JSON.parse(JSON.stringify(first!.value).replace(/\d(?=\D*$)/, "$&1"))),
  time: ([first]) => first!.time++,
  timestamp: ([first]) => first!.timestamp++,
  watermark: ([first]) => (first!.watermark = 7),
  order: (results) => results.reverse(),
  "one-fewer": (results) => results.pop(),
  "one-more": (results) => results.push(results.at(-1)!),
};

const changeText: Change = (results) => (results.at(-1)!.text = results.at(-1)!.text.replace("]", "1]"));
const changeKind: Change = ([first]) => (first!.text = first!.text.replace("+I", "+U"));

/** For each kind of comparison, changes that it must notice. */
const SQL_CHANGES: Record<Comparison, Record<string, Change>> = {
  IN_ORDER: { order: (results) => results.splice(3, 2, results[4]!, results[3]!), watermark: CHANGES.watermark! },
  PER_INSTANT: { kind: changeKind, "one-more": CHANGES["one-more"]! },
  TABLE_PER_INSTANT: { time: CHANGES.time!, "one-fewer": CHANGES["one-fewer"]! },
  FINAL_TABLE: { value: changeText },
};

/** The job again, with each kind of change to what its first sink should get. Every one of them must fail. */
export function tamperedJobs(exported: Exported): Job[] {
  const job = jobOf(exported, true);
  function tampered(name: string, change: Change, comparison?: string): Job {
    const recording = JSON.parse(exported.project.files[RECORDING_PATH]!) as { sinks: { results: Result[] }[] };
    change(Object.assign(recording.sinks[0]!, { comparison }).results);
    const path = `tampered/${name}.json`;
    write(exported.folder, { [path]: JSON.stringify(recording) });
    return { ...job, id: `tampered/${name}`, recording: join(exported.folder, path) };
  }
  if (!job.script) return Object.entries(CHANGES).map(([name, change]) => tampered(name, change));
  return Object.entries(SQL_CHANGES).flatMap(([comparison, changes]) =>
    Object.entries(changes).map(([name, change]) => tampered(`sql-${name}`, change, comparison)),
  );
}

export function problemWithTampered(difference: string | undefined): string | undefined {
  return difference?.startsWith("At the sink")
    ? undefined
    : `A changed expectation was not noticed. ${difference ?? ""}`;
}
