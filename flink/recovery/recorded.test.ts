import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { restartDelay } from "../../src/engine/recovery/restart-policy.ts";
import { DEFAULT_SETTINGS } from "../../src/engine/settings.ts";
import { runJava } from "../../src/testing/java.ts";
import { createHost, run } from "../../src/testing/run.ts";
import { scriptOf } from "../../src/testing/scripts.ts";
import { operatorIdentities } from "../../src/trace/operator-identity.ts";

// Flink 2.2.0 printed each `.out` file, from the program beside it.
const linesOf = (name) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");

test("restart strategies wait and give up as Flink's do", () => {
  for (const [rule, times, delays] of linesOf("RestartDelays.out").map((line) => JSON.parse(line)))
    expect([rule, times.map((_, last) => restartDelay(rule, times.slice(0, last + 1)) ?? null)]).toEqual([
      rule,
      delays,
    ]);
});

/** The graph that `OperatorIds.java` builds from these steps. */
function bodyOf(steps) {
  const read = new Set();
  const streams = steps.map(([kind, a, b, uid], place) => {
    if (kind !== "source") read.add(Number(a));
    if (kind === "union" || kind === "connect") read.add(Number(b));
    const added = {
      source: "env.fromSequence(1, 1)",
      map: `s${a}.map((n) => n)`,
      keyBy: `s${a}.keyBy((n) => n).map((n) => n)`,
      union: `s${a}.union(s${b}).map((n) => n)`,
      connect: `s${a}.connect(s${b}).map((n) => n, (n) => n)`,
    }[kind];
    return `const s${place} = ${added}${uid ? `.uid("${uid}")` : ""};`;
  });
  return [...streams, ...steps.flatMap((_, place) => (read.has(place) ? [] : `s${place}.print();`))].join("\n");
}

test("two operators have the same identity just where Flink gives them the same id", async () => {
  const [host, ours, theirs] = [createHost(), [], []];
  for (const line of linesOf("OperatorIds.out")) {
    const [steps, ids] = line.split(" = ").map((part) => part.split(" "));
    const { job } = await host.describe(scriptOf(bodyOf(steps.map((step) => step.split(",")))), DEFAULT_SETTINGS);
    ours.push(...operatorIdentities(job, true).slice(0, ids.length));
    theirs.push(...ids);
  }
  const firstPlaces = (ids) => ids.map((id) => ids.indexOf(id));
  expect(firstPlaces(ours)).toEqual(firstPlaces(theirs));
});

// What follows is what Flink 1.20.3 and 2.2.0 did with the same jobs in Java.

const ROWS = "env.fromSequence(1, 12)";

test.each([
  [2, 2, ["0|0,1|0,1,2||0|0,1|0", "10,11,12||10|10,11|10,11,12|0,1|1"]],
  [2, 3, ["0,10|1|2|10|12|0,1|0", "11||10|11|0,10|0,1|1", "12|0|0,1||11|0,1|0"]],
  [3, 2, ["12,20|20,21|0,1,2,10|10|0,10,11|0,1,2|0", "0,10,11|0,1|20,21,22|11|12,20|0,1,2|1"]],
  [3, 4, ["20|1|20,21|10|12|0,1,2|0", "0,10|20|22|11|20|0,1,2|1", "11|21|0,1||0,10|0,1,2|2", "12|0|2,10||11|0,1,2|0"]],
])("operator state goes from %i subtasks to %i as on Flink", async (before, after, shares) => {
  const body = `class Holding extends RichMapFunction {
      initializeState(context) {
        const store = context.getOperatorStateStore();
        const own = this.getRuntimeContext().getIndexOfThisSubtask();
        const lists = ["offsets", "buffer", "a", "zebra", "pending"].map((name) => store.getListState(new ListStateDescriptor(name)));
        const union = store.getUnionListState(new ListStateDescriptor("union"));
        const map = store.getBroadcastState(new MapStateDescriptor("map"));
        if (context.isRestored()) return console.log([...[...lists, union].map((list) => [...list.get()]), map.get("from")].join("|"));
        lists.forEach((list, n) => list.update([0, 1, 2].slice(0, (n + 2 * own + 1) % 4).map((item) => 10 * own + item)));
        union.add(own);
        map.put("from", own);
      }
      map(n) { return n; }
    }
    env.setParallelism(${before}); ${ROWS}.map(new Holding()).print();`;
  const { logged } = await run(body, { savepoint: { at: 1500, parallelism: after } });
  expect(logged.filter((line) => line.includes("|"))).toEqual(shares);
});

test("an operator counts as restored if any in its chain had state", async () => {
  const { logged } = await run(
    `const saying = (name) => ({ map: (n) => n, initializeState: (context) => console.log(name, context.isRestored()) });
    ${ROWS}.map(saying("chained")).rebalance().map(saying("alone")).print();`,
    { savepoint: { at: 1500 } },
  );
  expect(logged.slice(-2)).toEqual(["chained true", "alone false"]);
});

test("a chain is opened, saved, notified and closed from its end", async () => {
  const { logged } = await run(
    `const calls = [];
    const hooks = (name) => Object.fromEntries(["initializeState", "open", "snapshotState", "notifyCheckpointComplete", "close"].map(
      (hook) => [hook, () => { calls.push(name + "." + hook); if (name + hook === "mapclose") console.log(calls.join(" ")); }]));
    env.enableCheckpointing(60_000);
    env.fromElements(1).map({ ...hooks("map"), map: (n) => n }).addSink({ ...hooks("sink"), invoke() {}, finish: () => calls.push("sink.finish") });`,
  );
  expect(logged[0].split(" ")).toEqual([
    ...["sink.initializeState", "sink.open", "map.initializeState", "map.open", "sink.finish"],
    ...["snapshotState", "notifyCheckpointComplete", "close"].flatMap((hook) => [`sink.${hook}`, `map.${hook}`]),
  ]);
});

describe("a state whose descriptor is changed across a savepoint", () => {
  const changes = linesOf("StateChanges.out").map((line) => line.split(" | "));
  const jobOf = (members) => `public class Job {
    public static class A { public int n; } public static class B { public int n; }
    static class Keeping extends RichMapFunction<Long, String> implements CheckpointedFunction {
      public void snapshotState(FunctionSnapshotContext context) {} ${members} }
    public static void main(String[] args) throws Exception {
      StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); env.setParallelism(1);
      env.fromSequence(0, 6).keyBy(n -> 0).map(new Keeping()).uid("keeping").print(); env.execute(); } }`;
  const resume = (before, after) =>
    runJava(jobOf(after), { stoppedCode: jobOf(before), pace: "1s", savepoint: { at: 2500 } });

  const DECLARATIONS = {
    value: `getKeyedStateStore().getState(new ValueStateDescriptor<>("kept", #))`,
    list: `getKeyedStateStore().getListState(new ListStateDescriptor<>("kept", #))`,
    map: `getKeyedStateStore().getMapState(new MapStateDescriptor<>("kept", #, Types.STRING))`,
    operator: `getOperatorStateStore().getListState(new ListStateDescriptor<>("kept", #))`,
    broadcast: `getOperatorStateStore().getBroadcastState(new MapStateDescriptor<>("kept", Types.STRING, #))`,
  };
  test.each(changes.filter(([kind]) => kind !== "ttl"))(
    "%s, from %s to %s: %s",
    async (kind, before, after, verdict) => {
      const declaring = (type) => `public String map(Long n) { return ""; }
      public void initializeState(FunctionInitializationContext context) throws Exception { context.${DECLARATIONS[kind].replace("#", type)}; }`;
      const { failure } = await resume(declaring(before), declaring(after));
      expect(failure?.message).toEqual(
        verdict === "accepted" ? undefined : expect.stringContaining("A state cannot change its type"),
      );
    },
  );

  // The states are written at 0 s, restored at 2.5 s, and read at 3 s and 6 s.
  const keeping = (expires) => `ValueState<Long> value; ListState<Long> list; MapState<Long, Long> map;
    <D extends StateDescriptor<?, ?>> D limited(D descriptor) {
      if (${expires}) descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofSeconds(2)).build());
      return descriptor; }
    public void initializeState(FunctionInitializationContext context) {
      value = getRuntimeContext().getState(limited(new ValueStateDescriptor<>("value", Types.LONG)));
      list = getRuntimeContext().getListState(limited(new ListStateDescriptor<>("list", Types.LONG)));
      map = getRuntimeContext().getMapState(limited(new MapStateDescriptor<>("map", Types.LONG, Types.LONG))); }
    public String map(Long n) throws Exception {
      if (n == 0) { value.update(7L); list.add(7L); map.put(1L, 7L); }
      return n % 3 != 0 ? "" : value.value() + " " + list.get().iterator().hasNext() + " " + map.get(1L); }`;
  test.each(changes.filter(([kind]) => kind === "ttl"))("%s, from %s to %s: %s", async (_, before, after, seen) => {
    const lines = (await resume(keeping(before), keeping(after))).stdout.split("\n");
    expect(`${lines[3]}, ${lines[6]}`).toBe(seen);
  });
});
