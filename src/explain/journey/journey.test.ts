import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sqlCases } from "../../../conformance/sql-cases.ts";
import { runSketch } from "../../testing/run-sql-sketch.ts";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { descendantsOf } from "../../trace/lineage.ts";
import { RecordTracer } from "./endings.ts";
import { explainedAs } from "./explained-as.ts";
import { pathOf } from "./path.ts";

/** Each record lists the rows that went into it, so the output itself says which rows got there. */
const PRELUDE = `
const rows = (text, first = 0) => text.split(" ").map((w, i) => ({ k: w.split("@")[0], t: 1000 * w.split("@")[1], ids: [first + i] }));
const read = (text, first, bounded = false) => env.fromData(rows(text, first), { bounded }).setParallelism(1)
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t)).setParallelism(1);
const byKey = (r) => r.k;
const merge = (a, b) => ({ ...b, ids: [...a.ids, ...b.ids] });
const aside = new OutputTag("aside");
class Dedup extends KeyedProcessFunction {
  open() { this.seen = this.getRuntimeContext().getMapState(new MapStateDescriptor("seen")); }
  processElement(r, ctx, out) { if (!this.seen.contains(r.t)) { this.seen.put(r.t, true); out.collect(r); } }
}
class Batch extends KeyedProcessFunction {
  open() { this.held = this.getRuntimeContext().getListState(new ListStateDescriptor("held")); }
  processElement(r, ctx) { if (![...this.held.get()].length) ctx.timerService().registerEventTimeTimer(r.t + 4999); this.held.add(r); }
  onTimer(t, ctx, out) { const held = [...this.held.get()]; if (held.length) out.collect(held.reduce(merge)); this.held.clear(); }
}
class Delay extends KeyedProcessFunction {
  open() { this.queue = this.getRuntimeContext().getMapState(new MapStateDescriptor("queue")); }
  processElement(r, ctx) {
    const due = Math.max(r.t + 3000, ctx.timerService().currentWatermark() + 1);
    this.queue.put(due, this.queue.contains(due) ? merge(this.queue.get(due), r) : r);
    ctx.timerService().registerEventTimeTimer(due);
  }
  onTimer(t, ctx, out) { const r = this.queue.get(t); this.queue.remove(t); if (t % 3000) out.collect(r); }
}
class Triples extends KeyedProcessFunction {
  open() { this.held = this.getRuntimeContext().getListState(new ListStateDescriptor("held")); }
  processElement(r, ctx, out) { this.held.add(r); const held = [...this.held.get()]; if (held.length === 3) { out.collect(held.reduce(merge)); this.held.clear(); } }
}
class Route extends ProcessFunction {
  processElement(r, ctx, out) { if (r.t % 2000) ctx.output(aside, r); else out.collect(r); }
}
const both = (stream) => stream.union(stream.getSideOutput(aside));
const tumbling = (stream) => stream.keyBy(byKey).window(TumblingEventTimeWindows.of(10000));
`;

const run = (body) => tracedRun(contentsOf(scriptOf(PRELUDE + body)));
const readsOf = (trace) =>
  trace.job.operators.flatMap(({ id, source }) => (source ? trace.history(id).arrivals.slice() : []));

function endingsIn({ trace }, moment = trace.moments.last) {
  const follower = new RecordTracer(trace, moment);
  const spell = ({ fate, operator, isOfResult }) => `${isOfResult ? "result " : ""}${fate} ${operator.name}`;
  return readsOf(trace).map((read) => follower.endingsOf(read).map(spell).join(", "));
}

function spelled(path) {
  const spell = (part) => {
    if (part.kind === "branches") return `(${part.paths.map(spelled).join(" | ")})`;
    if (part.kind !== "step") return `${part.kind} ${part.operator.name}`;
    const { operator, arrivals, fates, isAssumed } = part;
    const told = [...fates.keys()].filter((fate) => fate !== "emitted" && fate !== "taken");
    return [
      operator.name + (arrivals.length > 1 ? `×${arrivals.length}` : ""),
      ...told,
      ...(isAssumed ? ["?"] : []),
    ].join(":");
  };
  return path.map(spell).join(" → ");
}

const stepsOf = (path) =>
  path.flatMap((part) => (part.kind === "branches" ? part.paths.flatMap(stepsOf) : part.kind === "step" ? part : []));
const pathOfRow = ({ trace }, row) => spelled(pathOf(trace, readsOf(trace)[row], trace.moments.last));
const pathOfResult = ({ trace, results }, place) =>
  spelled(pathOf(trace, trace.item(results.at(place).record), trace.moments.last));

describe("a job of several operators", () => {
  const JOB = `
    const unique = read("a@1 a@1 x@2 a@3 b@4 a@12 a@5").name("stamp").filter((r) => r.k !== "x").name("valid").keyBy(byKey).process(new Dedup()).name("dedup");
    tumbling(unique).reduce(merge).name("count").filter((r) => r.ids.length > 1).name("busy").print().name("out");`;

  test("gives each row the fate that it met, and where", async () => {
    expect(endingsIn(await run(JOB))).toEqual([
      "counted count",
      "filtered dedup",
      "filtered valid",
      "counted count",
      "result filtered busy",
      "waiting count",
      "dropped count",
    ]);
  });

  test("has fates that follow the playhead", async () => {
    const traced = await run(JOB);
    expect(endingsIn(traced, readsOf(traced.trace)[4].moment)[0]).toBe("waiting count");
  });

  test("follows a row to where it ended, and a result back to its rows", async () => {
    const traced = await run(JOB);
    expect(pathOfRow(traced, 1)).toMatch(/→ stamp → valid → dedup:filtered$/);
    expect(pathOfRow(traced, 4)).toMatch(/→ dedup → count:counted → busy:filtered$/);
    expect(pathOfResult(traced, 0)).toMatch(/×2 → stamp×2 → valid×2 → dedup×2 → count×2:counted → busy → out$/);
  });

  test("explains a row where it was stopped, whichever operator is in view", async () => {
    const { trace } = await run(JOB);
    const idOf = (name) => trace.job.operators.find((operator) => operator.name === name).id;
    const placeOf = (row, inView) =>
      explainedAs(trace, idOf(inView), trace.item(readsOf(trace)[row].record), trace.moments.last).table.history
        .operator.name;
    expect([placeOf(1, "count"), placeOf(6, "dedup"), placeOf(0, "dedup")]).toEqual(["dedup", "count", "dedup"]);
  });
});

test("a row that one branch printed and another dropped has both fates, and one that a branch filtered has not", async () => {
  const traced = await run(`const all = read("a@1 a@12 a@2");
    all.print().name("raw"); tumbling(all).reduce(merge).name("count").print().name("counts"); all.filter(() => false).name("none").print();`);
  expect(endingsIn(traced)).toEqual([
    "counted count, taken raw",
    "waiting count, taken raw",
    "dropped count, taken raw",
  ]);
  expect(pathOfRow(traced, 2)).toMatch(/→ \(raw \| count:dropped \| none:filtered\)$/);
});

test("where branches meet again, the shared steps stand once", async () => {
  const traced = await run(`const all = read("a@1 a@12").name("stamp");
    const [left, right] = ["left", "right"].map((name) => all.map((r) => r).name(name));
    tumbling(left.union(right)).reduce(merge).name("count").print().name("out");`);
  expect(pathOfRow(traced, 0)).toMatch(/stamp → \(left → continues count \| right → count×2:counted → out\)$/);
  expect(pathOfResult(traced, 0)).toMatch(
    /^\(\S+ → stamp → left \| comesFrom stamp → right\) → count×2:counted → out$/,
  );
});

test("a late row is followed through its side output, whether or not that is read", async () => {
  const windows = `const counts = tumbling(read("a@12 a@1")).sideOutputLateData(aside).reduce(merge).name("count"); counts.print();`;
  const [unread, printed] = [
    await run(windows),
    await run(`${windows} counts.getSideOutput(aside).print().name("late");`),
  ];
  expect([endingsIn(unread)[1], endingsIn(printed)[1]]).toEqual(["sideOutput count", "sideOutput count"]);
  expect(pathOfRow(unread, 1)).toMatch(/count:sideOutput$/);
  expect(pathOfRow(printed, 1)).toMatch(/count:sideOutput → late$/);
});

test("a row of a running total is followed through the first total that gets out", async () => {
  const traced = await run(
    `read("a@1 a@2 a@3 a@4").keyBy(byKey).reduce(merge).name("sum").filter((r) => r.ids.length === 3).name("third").print().name("out");`,
  );
  expect(endingsIn(traced)).toEqual([...Array(3).fill("result taken out"), "result filtered third"]);
  expect(pathOfResult(traced, 0)).toMatch(/sum×3 → third → out$/);
});

test("the way through a function's state is marked as assumed", async () => {
  const traced = await run(`read("a@1 a@2 a@9").keyBy(byKey).process(new Batch()).name("batch").print().name("out");`);
  expect(pathOfRow(traced, 1)).toMatch(/batch:inLaterResult:\? → out$/);
  expect(pathOfResult(traced, 0)).toMatch(/batch×3:inLaterResult:\? → out$/);
});

test("a row in a buffer with a timer for each row goes only with its own timer", async () => {
  const traced = await run(
    `read("a@1 a@2 a@3 a@2 a@8 a@10").keyBy(byKey).process(new Delay()).name("delay").print().name("out");`,
  );
  const [out, lost, waiting] = ["inLaterResult delay", "neverEmitted delay", "waiting delay"];
  expect(endingsIn(traced)).toEqual([out, out, lost, out, waiting, waiting]);
  expect(pathOfResult(traced, 0)).toMatch(/delay:inLaterResult → out$/);
});

test("in SQL, a row's fate is that of the result that stands", async () => {
  const counts = "SELECT k, COUNT(*) AS n FROM clicks WHERE k <> 'x' GROUP BY k";
  const top = await runSketch(
    `SELECT k, n FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY n DESC) AS r FROM (${counts})) WHERE r <= 1`,
    "a@1 b@2 x@3 b@4 c@5",
  );
  expect(endingsIn(top).map((each) => each.replace(/ \w+$/, ""))).toEqual([
    "result displaced",
    "counted",
    "filtered",
    "counted",
    "result outranked",
  ]);
  const few = await runSketch(`${counts} HAVING COUNT(*) < 2`, "a@1 b@2 b@3");
  expect(endingsIn(few)).toEqual(["counted GroupAggregate", "result filtered Calc", "result filtered Calc"]);
});

const STEPS = [
  (a) => `${a}.rebalance().map((r) => r)`,
  (a) => `${a}.filter((r) => r.ids.length % 3 !== 2 && r.t % 7000 !== 0)`,
  (a) => `${a}.flatMap((r) => (r.t % 3000 ? [r, { ...r, k: "z" }] : []))`,
  (a) => `${a}.keyBy(byKey).process(new Dedup())`,
  (a) => `${a}.keyBy(byKey).process(new Batch())`,
  (a) => `${a}.keyBy(byKey).process(new Delay())`,
  (a) => `${a}.keyBy(byKey).process(new Triples())`,
  (a) => `${a}.keyBy(byKey).reduce(merge)`,
  (a) => `${a}.process(new Route())`,
  (a) => `${a}.process(new Route()).getSideOutput(aside).map((r) => r)`,
  (a) => `both(tumbling(${a}).allowedLateness(4000).sideOutputLateData(aside).reduce(merge)).map((r) => r)`,
  (a) => `${a}.keyBy(byKey).window(SlidingEventTimeWindows.of(6000, 3000)).reduce(merge)`,
  (a) => `${a}.keyBy(byKey).window(EventTimeSessionWindows.withGap(2500)).allowedLateness(6000).reduce(merge)`,
  (a) => `tumbling(${a}).trigger(CountTrigger.of(1)).reduce(merge)`,
  (a) =>
    `${a}.keyBy(byKey).countWindow(2).reduce(merge).assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t))`,
  (a, b) => `${a}.union(${b}).map((r) => r)`,
  (a, b) =>
    `${a}.keyBy(byKey).intervalJoin(${b}.keyBy(byKey)).between(0, 2000).process((l, r, ctx, out) => out.collect(merge(l, r)))`,
];

const events = fc
  .array(fc.tuple(fc.constantFrom("a", "b"), fc.integer({ min: 0, max: 8 })), { minLength: 3, maxLength: 10 })
  .map((all) => all.map(([key, jitter], place) => `${key}@${2 * place + jitter}`).join(" "));

const jobs = fc
  .tuple(
    events,
    events,
    fc.boolean(),
    fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(1), fc.nat(3), fc.integer({ min: 1, max: 2 })), {
      minLength: 2,
      maxLength: 5,
    }),
  )
  .map(([first, second, ends, steps]) => {
    const streams = [`read("${first}", 0, ${ends})`, `read("${second}", 100, ${ends})`];
    for (const [step, ...[a, b, width]] of steps) {
      const back = (places) => `s${Math.max(0, streams.length - 1 - places)}`;
      streams.push(`${step(back(a), back(b))}.setParallelism(${width})`);
    }
    return `${streams.map((stream, place) => `const s${place} = ${stream};`).join("\n")} s${streams.length - 1}.print();`;
  });

test(
  "in random jobs, a row reaches a sink just if the output has it, and a result leads back to just its rows",
  { timeout: 600_000 },
  async () => {
    const seen = new Set();
    const holds = async (job) => {
      const { trace, results } = await run(job);
      const idOf = ({ record }) => trace.valueOf(record).ids[0];
      for (const moment of [trace.moments.last >> 1, trace.moments.last]) {
        const printed = new Set(
          results.filter((result) => result.moment <= moment).flatMap(({ record }) => trace.valueOf(record).ids),
        );
        const follower = new RecordTracer(trace, moment);
        for (const read of readsOf(trace).filter((each) => each.moment <= moment)) {
          const endings = follower.endingsOf(read);
          const steps = stepsOf(pathOf(trace, read, moment));
          for (const { fate } of endings) seen.add(fate);
          expect(
            endings.some(({ reachesSink }) => reachesSink),
            `row ${idOf(read)}`,
          ).toBe(printed.has(idOf(read)));
          expect(steps.some(({ operator }) => operator.print)).toBe(printed.has(idOf(read)));
          expect(steps.map(({ operator }) => operator)).toEqual(
            expect.arrayContaining(endings.map(({ operator }) => operator)),
          );
        }
      }
      for (const { record } of results.slice(0, 10)) {
        const steps = stepsOf(pathOf(trace, trace.item(record), trace.moments.last));
        const rows = steps.flatMap(({ operator, arrivals }) => (operator.source ? arrivals.map(idOf) : []));
        expect(new Set(rows)).toEqual(new Set(trace.valueOf(record).ids));
      }
    };
    await fc.assert(fc.asyncProperty(jobs, holds), {
      seed: 19,
      endOnFailure: true,
      numRuns: Number(process.env.TIDEMARK_RUNS ?? 60),
    });
    expect([...seen]).toEqual(
      expect.arrayContaining(["counted", "dropped", "filtered", "waiting", "matched", "inLaterResult", "sideOutput"]),
    );
  },
);

test(
  "in the recorded SQL, a row reaches a sink just if its lineage does, and its path has its endings",
  { timeout: 120_000 },
  async () => {
    let followed = 0;
    for (const { name, source, files } of sqlCases.filter(({ name }) => !name.startsWith("refuses"))) {
      const { trace, results } = await tracedRun(contentsOf(source, files, "sql"));
      const follower = new RecordTracer(trace, trace.moments.last);
      for (const read of readsOf(trace).slice(0, 30)) {
        const endings = follower.endingsOf(read);
        const operators = stepsOf(pathOf(trace, read, trace.moments.last)).map(({ operator }) => operator.id);
        const isInLineage = [...descendantsOf(trace, read)].some(({ table }) => table.history.operator.print);
        // A row that leaves its group's result as it was is still part of later ones.
        if (endings[0].fate !== "unchanged")
          expect(
            endings.some(({ reachesSink }) => reachesSink),
            name,
          ).toBe(isInLineage);
        expect(operators, name).toEqual(expect.arrayContaining(endings.map(({ operator }) => operator.id)));
        followed++;
      }
      for (const { record, operator } of results.slice(0, 10))
        expect(
          stepsOf(pathOf(trace, trace.item(record), trace.moments.last)).map((step) => step.operator.id),
          name,
        ).toContain(operator);
    }
    expect(followed).toBeGreaterThan(100);
  },
);
