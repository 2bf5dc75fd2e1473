import { expect, test } from "vitest";
import { run } from "../testing/run.ts";

const ROWS = 'env.fromElements({ key: "a", ts: 1, n: 1 }, { key: "a", ts: 2, n: 1 })';
const STRATEGY = "WatermarkStrategy.forMonotonousTimestamps()";
const TIMED = `${ROWS}.assignTimestampsAndWatermarks(${STRATEGY}.withTimestampAssigner((r) => r.ts))`;
const KEYED = `${TIMED}.keyBy("key")`;
const TUMBLING = ".window(TumblingEventTimeWindows.of(10))";
const SUM = '.sum("n").print()';
const SOUND = "onElement() { return TriggerResult.CONTINUE; } onEventTime() { return TriggerResult.FIRE; } clear() {}";
const trigger = (methods) => `.trigger(new (class extends Trigger { ${SOUND} onProcessingTime() {} ${methods} })())`;

// Each row has the lines before the culprit, its own, those after it, and a part of the message.
test.each([
  [ROWS, ".keyBy((r) => r.kye)", SUM, "key cannot be null"],
  [ROWS, '.keyBy("kye")', SUM, 'no field "kye"'],
  [ROWS, '.keyBy("key", "kye")', SUM, 'no field "kye"'],
  [ROWS, ".keyBy(() => () => 1)", SUM, "cannot be a key"],
  [ROWS, '.keyBy(() => { throw "no"; })', SUM, "threw no"],
  [ROWS, ".map(() => { throw Object.create(null); })", "", "threw {}"],
  [ROWS, ".map(() => { throw { code: 7, toString: null }; })", "", "code: 7"],
  [ROWS, ".map(() => { throw Object.assign(new Error(), { message: Object.create(null) }); })", "", "{}"],
  [`${ROWS}.flatMap((r, out) => {\nout.collect(r); })`, ".keyBy((r) => r.kye)", SUM, "key cannot be null"],
  // The sender finds a key, and the receiver none.
  [
    `let isSender = false; ${ROWS}.filter(() => (isSender = true))`,
    ".keyBy(() => (isSender ? 1 : null))",
    SUM,
    "key cannot be null",
  ],
  [`${ROWS}.union(${ROWS})`, ".keyBy((r) => r.kye)", SUM, "key cannot be null"],
  [`${ROWS}.connect(${ROWS})`, '.keyBy("key", "kye")', ".map((a) => a, (b) => b).print()", 'no field "kye"'],
  [`${KEYED}.intervalJoin(${TIMED}`, ".keyBy((r) => r.kye))", ".between(0, 1).process(() => {})", "key cannot be null"],
  [`${KEYED}.intervalJoin(${KEYED})`, ".between(5, 1)", ".process(() => {})", "lower bound"],
  [
    `${TIMED}.join(${TIMED})`,
    ".where((r) => r.kye)",
    `.equalTo((r) => r.key)${TUMBLING}.apply((a) => a)`,
    "key cannot",
  ],
  [
    `${TIMED}.coGroup(${TIMED}).where((r) => r.key)`,
    ".equalTo((r) => r.kye)",
    `${TUMBLING}.apply(() => {})`,
    "key cannot",
  ],
  [ROWS, '.partitionCustom(() => 7, "key")', ".print()", "must return a subtask"],
  [ROWS, '.partitionCustom(() => 0, "kye")', ".print()", 'no field "kye"'],
  [ROWS, ".forward()", ".print().setParallelism(2)", "cannot change the parallelism"],
  [`${ROWS}.keyBy("key")`, TUMBLING, SUM, "no timestamp"],
  [KEYED, ".window(EventTimeSessionWindows.withDynamicGap(() => 0))", SUM, "gap must be greater"],
  [`${KEYED}${TUMBLING}`, trigger("onElement() {}"), SUM, "must return a TriggerResult"],
  [`${KEYED}${TUMBLING}`, trigger("onEventTime() {}"), SUM, "must return a TriggerResult"],
  [`${KEYED}${TUMBLING}`, trigger('clear() { throw "no"; }'), SUM, "threw no"],
  [`${KEYED}.window(EventTimeSessionWindows.withGap(10))`, trigger("canMerge() { return true; }"), SUM, "no onMerge"],
  [`${ROWS}.windowAll(GlobalWindows.create())`, ".trigger(ContinuousEventTimeTrigger.of(5))", SUM, "needs timestamps"],
  [
    `${TIMED}.join(${TIMED}).where((r) => r.key).equalTo((r) => r.key)${TUMBLING}`,
    trigger("onElement() {}"),
    ".apply((a) => a)",
    "must return a TriggerResult",
  ],
  [`${KEYED}${TUMBLING}`, '.evictor({ evictBefore() { throw "no"; }, evictAfter() {} })', SUM, "threw no"],
  [`${ROWS}.map((r) => r.key)`, ".returns(Types.INT)", ".print()", "does not fit"],
  [ROWS, ".returns(Types.INT)", ".print()", "does not fit"],
  [
    `env.getConfig().disableGenericTypes(); ${ROWS}.map((r) => r)`,
    ".returns(Types.GENERIC(Object))",
    ".print()",
    "declares one",
  ],
  [
    `${ROWS}.assignTimestampsAndWatermarks(${STRATEGY}`,
    ".withTimestampAssigner((r) => r.tss)",
    ".withIdleness(5)).print()",
    "timestamp must be",
  ],
  [
    `env.fromSource(PartitionedSource.of([{}], { partitions: 1, partition: () => 0 }), ${STRATEGY}`,
    ".withTimestampAssigner((r) => r.tss)",
    ").print()",
    "timestamp must be",
  ],
  [
    `${ROWS}.assignTimestampsAndWatermarks(`,
    "WatermarkStrategy.forGenerator(() => ({}))",
    ".withTimestampAssigner((r) => r.ts)).print()",
    "onEvent is missing",
  ],
  [`${ROWS}.uid("x").print()`, '.uid("x")', '.name("y")', "have the uid"],
  [`${ROWS}.map((r) => r).setParallelism(4)`, ".setMaxParallelism(2)", ".print()", "above its maximum"],
  [`env.setMaxParallelism(2); ${ROWS}.print()`, ".setParallelism(4)", '.name("y")', "above its maximum"],
  // What does belong to the operator, or to a line inside a function, stays there.
  [
    `${KEYED}\n${TUMBLING}\n.trigger(CountTrigger.of(1))\n.evictor(CountEvictor.of(5))`,
    '.sum("m")',
    ".print()",
    'no field "m"',
  ],
  [`${ROWS}\n.keyBy("key")`, ".reduce(() => {})", ".print()", "returned nothing"],
  [`${ROWS}.keyBy((r) => {`, "return r.kye.length;", `})${SUM}`, "TypeError"],
  [`${ROWS}.flatMap((r, out) => {`, "out.collect(r.key);", "}).returns(Types.INT).print()", "does not fit"],
  [
    `${ROWS}.flatMap((r, out) => { try { out.collect("x"); } catch {} out.collect(1); })\n.returns(Types.INT)`,
    ".flatMap(() => 1)",
    ".print()",
    "must return an array",
  ],
])("$1 is blamed for its own failure (%#)", async (before, culprit, after, message) => {
  const { failure } = await run([before, culprit, after].join("\n"));
  expect(failure).toMatchObject({ line: before.split("\n").length + 1, message: expect.stringContaining(message) });
});
