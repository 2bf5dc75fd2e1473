import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases } from "../../../conformance/cases.ts";
import { plainText } from "../../messages/sentence.ts";
import { deployments, pipelines, STEPS } from "../../testing/pipelines.ts";
import { formatterOf, runSource } from "../../testing/run.ts";
import { applyFix } from "../../testing/runner.ts";
import { scriptOf, sketched } from "../../testing/scripts.ts";
import { attemptViewsOf, firstOwnRow } from "../../trace/attempt-views.ts";
import { ancestorsOf, relativesOf } from "../../trace/lineage.ts";
import { Trace } from "../../trace/trace.ts";
import { totalsOf } from "../balance.ts";
import { findingsOf } from "../findings/findings.ts";
import { Formatter } from "../formatter.ts";
import { reasonFor } from "../reasons.ts";
import { reportOf } from "../report.ts";
import { stateAt } from "../state-at.ts";
import { checkpointsOf, contentsOf } from "./checkpoint-contents.ts";
import { rescalingsOf } from "./rescaling.ts";
import { replaysAmong } from "./result-marks.ts";
import { recoverySentences, rowAttemptsOf, rowsBesides } from "./row-attempts.ts";

const STARTS_OVER = cases.find(({ name }) => name === "recovery-watermark-starts-over").source;
const every = (millis, body) => scriptOf(`env.enableCheckpointing(${millis}); ${body}`);
const sums = (uid = "") =>
  `env.fromSequence(1, 6).setParallelism(1).uid("n").map((n) => [n % 2, n]).keyBy((r) => r[0]).sum(1)${uid}.print();`;
const mapping = (members) =>
  every(2000, `env.fromSequence(1, 6).map(new (class extends RichMapFunction { ${members} })()).print();`);
const COUNTING = "seen = 0; map(n) { return ++this.seen; }";
const SAVING = `${COUNTING} snapshotState() { this.state.update([this.seen]); }
  initializeState(c) { this.state = c.getOperatorStateStore().getListState(new ListStateDescriptor("seen")); [this.seen = 0] = this.state.get(); }`;
const SOCKET = every(2000, 'env.socketTextStream("localhost", 9999).print();');
const readInput = async () => ({ bytes: new TextEncoder().encode("a\nb\nc\nd\ne\nf\n") });
const FUNCTION = every(
  2000,
  "env.addSource({ run(ctx) { for (let n = 1; n <= 5; n++) { ctx.collect(n); ctx.sleep(1000); } } }).print();",
);
const failing = (...failAt) => ({ failAt });
const SAVEPOINT = { savepoint: { at: 2500 } };
const UID = '.uid("sums")';

// The kind, a run that raises it, what it must say, and a near miss.
const FINDINGS = [
  [
    "printedTwice",
    [every(2000, sums()), failing(3500)],
    "[0, 6] came again at 4.5 s",
    [every(2000, sums()), failing(2500)],
  ],
  [
    "changedByReplay",
    [STARTS_OVER, failing(6000)],
    "v: 5, at: 4500 } reached the sink at 4.5 s",
    [every(2000, sums()), failing(3500)],
  ],
  [
    "lateRowCounts",
    [STARTS_OVER, failing(6000)],
    "had reached 7.999 s, so Row 5 was too late. But watermarks start over at a restart, and it went into [0 s, 5 s) of key a. That window had already fired",
    [STARTS_OVER, failing(2800)],
  ],
  ["lateRowCounts", [STARTS_OVER, failing(6000, 7100)], "so Row 5 was too late", [STARTS_OVER, failing(1000, 2800)]],
  [
    "lostField",
    [mapping(COUNTING), failing(3500)],
    "The field “seen” of map was 3 at the checkpoint, and 0 after",
    [mapping(SAVING), failing(3500)],
  ],
  [
    "lostField",
    [every(2000, "let seen = 0; env.fromSequence(1, 6).map(() => ++seen).print();"), failing(3500)],
    "The variable “seen” was 3 at the checkpoint, and 0 after",
    [mapping(COUNTING), failing(1500)],
  ],
  [
    "cannotGoBack",
    [SOCKET, { ...failing(3500), readInput }],
    "lost 1 row that it had read since the checkpoint, and 1 row that came while the job was down",
    [SOCKET, { ...SAVEPOINT, readInput }],
  ],
  ["cannotGoBack", [FUNCTION, failing(3500)], "already had 3 rows from it", [FUNCTION, failing(1500)]],
  [
    "noCheckpoint",
    [every(4000, sums()), failing(3500)],
    "every 4 s, the first was due at 4 s",
    [every(4000, sums()), failing(4000)],
  ],
  ["noCheckpoint", [scriptOf(sums()), failing(3500)], "nothing to go back to", [scriptOf(sums()), SAVEPOINT]],
  ["missingUid", [scriptOf(sums()), SAVEPOINT], "There is no uid on sum, so", [scriptOf(sums(UID)), SAVEPOINT]],
  [
    "missingUid",
    [scriptOf(sums().replace(".print()", ".print().setParallelism(1)")), { savepoint: { at: 2500, parallelism: 2 } }],
    "so it would refuse this savepoint",
    [scriptOf(sums(UID)), { savepoint: { at: 2500, parallelism: 2 } }],
  ],
  [
    "droppedState",
    [
      scriptOf(sums('.uid("other")')),
      { stoppedSource: scriptOf(sums(UID)), savepoint: { at: 2500, allowsNonRestoredState: true } },
    ],
    "took the state of sum",
    [scriptOf(sums(UID)), { savepoint: { at: 2500, allowsNonRestoredState: true } }],
  ],
];

test.each(FINDINGS)("%s is found, and its near miss is not (%#)", async (kind, raising, words, nearMiss) => {
  const found = async (run) => findingsOf(await formatterOf(...run)).find((finding) => finding.kind === kind);
  expect(plainText((await found(raising)).body)).toContain(words);
  expect(await found(nearMiss)).toBeUndefined();
});

test.each([every(4000, sums()), scriptOf(sums())])(
  "the fix for having no checkpoint gives one (%#)",
  async (script) => {
    const { fix } = findingsOf(await formatterOf(script, failing(3500))).find(({ kind }) => kind === "noCheckpoint");
    const { trace } = await formatterOf(applyFix(script.replace("; const env", ";\nconst env"), fix), failing(3500));
    expect(trace.attempts[1].restored.ms).toBe(3000);
  },
);

describe("a row that was late, and counts after the restart", () => {
  test("has a fate in each attempt, and the balance has both", async () => {
    const formatter = await formatterOf(STARTS_OVER, failing(6000));
    const { trace } = formatter;
    const row = trace.history(2).arrivals.find(({ timestamp }) => timestamp === 2000);
    const attempts = rowAttemptsOf(trace, row.record, trace.moments.last);
    expect(attempts.map(({ endings, isUndone }) => [endings[0].fate, isUndone])).toEqual([
      ["sideOutput", true],
      ["counted", false],
    ]);
    const said = attempts.map(({ endings: [{ arrival }] }) =>
      recoverySentences(formatter, arrival, trace.moments.last).map(plainText).join(" "),
    );
    expect(said[0]).toContain("failed, at 6 s, and went back to checkpoint 1");
    expect(said[1]).toMatch(/first read this row at 4.5 s.*started over.*7.999 s/);
    expect(reportOf(trace, () => "")[0]).toContain("11 rows = 8 in results + 1 side output + 2 undone by a failure");
  });
});

test("a checkpoint has each subtask's state, and each partition's position", async () => {
  const script = sketched("p0:a@1 p1:b@2 p0:a@3 p1:c@4 p0:a@15", { partitions: 2, after: ".setParallelism(2)" });
  const { trace } = await formatterOf(script.replace("const rows", "env.enableCheckpointing(2000); const rows"));
  const [source, ...windows] = contentsOf(checkpointsOf(trace)[0]);
  expect(source.positions).toEqual([
    { partition: 0, rows: 2 },
    { partition: 1, rows: 1 },
  ]);
  expect(windows.reduce((sum, { summary }) => sum + summary.windows, 0)).toBe(2);
  expect(windows.every(({ summary }) => summary.bytes > 0)).toBe(true);
});

test("after a rescale, each key is in the key groups that go from its old subtask to its new one", async () => {
  const script = scriptOf(
    'env.setParallelism(2); env.fromData([..."abcdefabcdef"]).map((k) => [k, 1]).keyBy((r) => r[0]).sum(1).print();',
  );
  const { trace } = await formatterOf(script, { savepoint: { at: 5500, parallelism: 3 } });
  const [{ after, handovers }] = rescalingsOf(trace);
  expect(handovers.map(({ first, end, from, to }) => [first, end, from, to])).toEqual([
    [0, 43, 0, 0],
    [43, 64, 0, 1],
    [64, 86, 1, 1],
    [86, 128, 1, 2],
  ]);
  const history = trace.history(after.id);
  const subtaskOf = ({ arrivals }, key) => arrivals.find((arrival) => arrival.key === key).subtask;
  const moves = handovers.flatMap(({ keys, from, to }) => keys.map((key) => [key, from, to]));
  expect(moves).toHaveLength(6);
  for (const [key, from, to] of moves)
    expect([subtaskOf(history.earlier, key), subtaskOf(history, key)]).toEqual([from, to]);
});

test("a window that fired before a savepoint is not said never to have fired", async () => {
  const script = sketched("a@1 a@11 a@12 a@30", {
    windows: "window(TumblingEventTimeWindows.of(10000)).allowedLateness(5000)",
  });
  const formatter = await formatterOf(script, SAVEPOINT);
  const window = formatter.trace.history(2).windows.find(({ start }) => start === 0);
  const said = reasonFor(formatter, window, formatter.trace.moments.last).sentences.map(plainText).join(" ");
  expect(said).toMatch(/^Window \[0 s, 10 s\) of key a fired with 1 record.*It was removed/);
});

test("findings tell of rows lost before a savepoint, and say nothing that needs the whole past", async () => {
  const findings = findingsOf(await formatterOf(sketched("a@1 a@12 a@2 a@13 a@35"), { savepoint: { at: 2500 } }));
  expect(findings.map(({ kind }) => kind)).not.toContain("earlyStart");
  expect(plainText(findings.find(({ kind }) => kind === "tooLate").body)).toMatch(/Row 3.*before the savepoint/);
});

test("a join's result is made of its partner from before a savepoint too", async () => {
  const script = scriptOf(`const side = (time) => env.fromData([time], { bounded: false, arrival: (n) => n })
      .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n)).keyBy(() => 0);
    side(1000).intervalJoin(side(4000)).between(0, 5000).process((a, b, ctx, out) => out.collect(b - a)).print();`);
  const { trace } = await formatterOf(script, SAVEPOINT);
  const [result] = trace.history(trace.job.operators.find(({ interval }) => interval).id).emissions;
  const reads = [...ancestorsOf(trace, result)].filter(
    (item) => item.kind === "arrival" && item.table.history.operator.source,
  );
  expect(reads.map(({ record }) => trace.valueOf(record)).sort()).toEqual([1000, 4000]);
});

test("an equal result from another line of a socket is no repeat", async () => {
  const readInput = async () => ({ bytes: new TextEncoder().encode("a\na\na\na\na\na\n") });
  expect(findingsOf(await formatterOf(SOCKET, { ...failing(3500), readInput })).map(({ kind }) => kind)).toEqual([
    "cannotGoBack",
  ]);
});

test("equal results are paired one to one, also when the same work is undone twice", async () => {
  const { lines, attempts } = await runSource(
    every(60_000, "env.fromData([7, 7, 8, 7, 9, 9, 9]).print();"),
    failing(1500, 3200),
  );
  const results = lines.filter(({ kind }) => kind === "result");
  const { repeats, neverRepeated } = replaysAmong(results, attempts);
  expect(results.map((line) => line.text + (repeats.has(line) ? "*" : "")).join(" ")).toBe(
    "7 7 7* 7* 8 7 7* 7* 8* 7* 9 9 9",
  );
  expect(neverRepeated.size).toBe(0);
});

test("in any job with failures and a savepoint, everything has a reason, and the balance has every arrival once", async () => {
  const time = fc.nat(1100);
  const interruptions = fc.record(
    { failAt: fc.array(time, { minLength: 1, maxLength: 2 }), savepoint: fc.record({ at: time }) },
    { requiredKeys: ["failAt"] },
  );
  let restarts = 0;
  const property = fc.asyncProperty(
    pipelines(STEPS),
    deployments,
    interruptions,
    async (pipeline, { workers }, settings) => {
      const recovery =
        "env.enableCheckpointing(250); env.setRestartStrategy(RestartStrategies.fixedDelayRestart(9, 150));";
      const run = await runSource(pipeline.replace("env.execute", `${recovery} env.execute`), {
        ...settings,
        workers,
        trace: true,
        wait: 1000,
      });
      if (run.failure?.coded?.code === "recovery.endedBeforeSavepoint") return;
      expect(run.failure).toBeUndefined();
      const trace = new Trace(run.job, run.logs, run.stop, undefined, run.attempts);
      const { last } = trace.moments;
      restarts += run.attempts.length - 1;
      const said = findingsOf(new Formatter(trace)).map(({ body }) => plainText(body));
      checkpointsOf(trace).forEach(contentsOf);
      for (const { id } of run.job.operators) {
        let arrived = 0;
        for (const view of attemptViewsOf(trace, id)) {
          const [formatter, history, end] = [
            new Formatter(view.trace),
            view.trace.history(view.operator),
            view.trace.lastMoment,
          ];
          const { arrivals, emissions, windows, timers, steps } = history;
          arrived += arrivals.length - firstOwnRow(view.trace, history);
          stateAt(view.trace, history, new Set([undefined, ...history.keys]), end);
          for (const item of [arrivals, emissions, windows, timers, steps].flatMap((table) =>
            table.slice(Math.max(0, table.length - 6)),
          )) {
            said.push(
              ...[...reasonFor(formatter, item, end).sentences, ...recoverySentences(formatter, item, last)].map(
                plainText,
              ),
            );
            relativesOf(view.trace, item);
          }
        }
        const parts = [
          ...Object.values(totalsOf(trace.history(id), last)),
          ...rowsBesides(trace, id, last).map(([, rows]) => rows),
        ];
        expect(parts.reduce((sum, rows) => sum + rows)).toBe(arrived);
      }
      expect(said.filter((sentence) => /undefined|NaN/.test(sentence))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 18, numRuns: Number(process.env.TIDEMARK_RUNS ?? 20) });
  expect(restarts).toBeGreaterThan(15);
}, 600_000);
