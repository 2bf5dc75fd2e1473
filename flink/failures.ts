// What exported jobs do on a cluster with rows that the playground never had: their checkpoints, restarts and errors.
import { join } from "node:path";
import { textFile } from "../src/workspace/workspace.ts";
import { type Exported, write } from "./export-case.ts";
import { type Job, jobOf } from "./jvm.ts";
import { type Case, NO_INPUTS } from "./suites.ts";

interface Trial {
  name: string;
  /** The row that replaces the job's data file. */
  row: string;
  /** The cluster's settings. */
  settings?: Record<string, string>;
  /** The expected result, in the words of `Recovery.java`. */
  expected: RegExp;
}

function caseOf(name: string, setUp: string, sink: string): Case {
  const code = `import { KafkaSink, MySqlSink, RestartStrategies, StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
${setUp}
env
  .readJsonLines<{ ships: number }>("calls.jsonl")
  .map((call) => {
    if (call.ships < 0) throw new Error("Ships sank.");
    return call;
  })
  .${sink};
env.execute("calls");
`;
  return { ...NO_INPUTS, suite: "failures", name, code, files: [textFile("calls.jsonl", '{"ships":1}\n')] };
}

const KAFKA = 'sinkTo(KafkaSink.of("events", { topic: "calls" }))';
const MYSQL = 'sinkTo(MySqlSink.of("shop", { table: "calls" }))';
const [GOOD, BAD] = ['{"ships":2}', '{"ships":-1}'];

export const FAILURES = new Map<Case, Trial[]>([
  [
    caseOf("kafka", "", KAFKA),
    [
      { name: "good", row: GOOD, expected: /^checkpoints every 10000, some completed; 0 restarts; finished$/ },
      {
        name: "bad",
        row: BAD,
        expected: /^checkpoints every 10000, .*; 10 restarts; .*Ships sank/,
      },
      {
        name: "cluster",
        row: BAD,
        settings: { "execution.checkpointing.interval": "1min", "restart-strategy.type": "none" },
        expected: /^checkpoints every 60000, .*; 0 restarts; .*Ships sank/,
      },
    ],
  ],
  [
    caseOf("mysql", "env.setRestartStrategy(RestartStrategies.fixedDelayRestart(2, 0));", MYSQL),
    [{ name: "own-restarts", row: BAD, expected: /^checkpoints every 10000, .*; 2 restarts; .*Ships sank/ }],
  ],
  [
    caseOf("print", "", "print()"),
    [
      { name: "whole", row: '{"ships":2.0}', expected: /^checkpoints never, .*; finished$/ },
      { name: "fraction", row: '{"ships":0.25}', expected: /; 0 restarts; .*0\.25 does not fit a long.*"ships"/s },
    ],
  ],
]);

/** Each job's verdict is a description of its run, which has to match. */
export function failureJobs(exported: Exported, trials: readonly Trial[]): { job: Job; expected: RegExp }[] {
  return trials.map(({ name, row, settings = {}, expected }) => {
    write(exported.folder, { [`data-${name}/calls.jsonl`]: `${row}\n` });
    const data = join(exported.folder, `data-${name}`);
    return { job: { ...jobOf(exported, false), id: `${exported.id}-${name}`, data, settings }, expected };
  });
}
