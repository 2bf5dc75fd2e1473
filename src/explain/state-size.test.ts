import { expect, test } from "vitest";
import "../java-library.ts";
import "../table-library.ts";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { LAST_STEP } from "../trace/stamp.ts";
import { checkpointsOf, contentsOf as checkpointContentsOf } from "./recovery/checkpoint-contents.ts";
import { checkpointBytesOf, cleanUpTimeOf, entryCountsOf, expiringAt } from "./state-size.ts";

/** The state of the job's main operator, at the end of any millisecond on the clock. */
async function stateOf(contents) {
  const { trace } = await tracedRun(contents);
  const history = trace.history(mostTelling(trace.job.operators).id);
  const { stored, expired } = entryCountsOf(trace, history);
  function at(ms) {
    const moment = trace.moments.at({ ms, step: LAST_STEP });
    const [{ expiries, rows }] = expiringAt(trace, history, new Set([history.keys[0]]), moment).values();
    return { stored: stored[moment], expired: expired[moment], expiry: [...expiries.values()][0], rows };
  }
  return { trace, history, at };
}

/** Rows come one a second, from 0, and each has the key of its first letter. */
const keeping = (kind, rows, body, ttl = "") =>
  contentsOf(
    scriptOf(`class Keep extends KeyedProcessFunction {
      open() {
        const descriptor = new ${kind}StateDescriptor("s");
        descriptor.enableTimeToLive(StateTtlConfig.newBuilder(2500)${ttl}.build());
        this.s = this.getRuntimeContext().get${kind.replace("Value", "")}State(descriptor);
      }
      processElement(r) { ${body} }
    }
    env.fromData(${JSON.stringify(rows.split(" "))}).keyBy((r) => r[0]).process(new Keep()).print();`),
  );

test("a value expires after its last write, and stays until its key is next used", async () => {
  const { at } = await stateOf(keeping("Value", "a a b b b a?", "if (r[1]) this.s.value(); else this.s.update(r);"));
  expect(at(3000)).toMatchObject({ stored: 2, expired: 0, expiry: { alive: 1, first: 3500, isEarliest: false } });
  expect(at(4000)).toMatchObject({ stored: 2, expired: 1, expiry: { alive: 0, expiredAt: 3500 } });
  expect(at(5000)).toMatchObject({ stored: 1, expired: 0, expiry: undefined });
});

test("a read that drops a list's old items does not renew the others", async () => {
  const { at } = await stateOf(keeping("List", "a a a a?", "if (r[1]) this.s.get(); else this.s.add(r);"));
  expect(at(2000)).toMatchObject({ stored: 3, expiry: { first: 2500, last: 4500 } });
  expect(at(3000)).toMatchObject({ stored: 2, expired: 0, expiry: { first: 3500, last: 4500 } });
});

test("values that are too large for the trace are still counted", async () => {
  const large = '"x".repeat(3000)';
  const map = await stateOf(
    keeping("Map", "a1 a2 a1 a2-", `if (r[2]) this.s.remove(r[1]); else this.s.put(r[1], ${large});`),
  );
  expect(map.at(2000)).toMatchObject({ stored: 2, expiry: { first: 3500, last: 4500 } });
  expect(map.at(3000).stored).toBe(1);
  const list = await stateOf(keeping("List", "a", `this.s.update([${large}, "y", "z"]);`));
  expect(list.at(0).stored).toBe(3);
});

test("nothing is said to have expired if a read may have renewed it", async () => {
  const body = "if (!this.s.value()) this.s.update(r);";
  const { at } = await stateOf(keeping("Value", "a a a a a", body, ".updateTtlOnReadAndWrite()"));
  expect(at(4000)).toMatchObject({ stored: 1, expired: 0, expiry: { first: 2500, isEarliest: true } });
});

test("in Java, an object that is changed in place keeps its expiry", async () => {
  const code = `import java.time.Duration;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
public class Job {
  public static class Tally { public int n; }
  static class Keep extends KeyedProcessFunction<String, String, String> {
    ValueState<Tally> tally;
    ListState<String> all;
    public void open(OpenContext context) {
      ValueStateDescriptor<Tally> descriptor = new ValueStateDescriptor<>("tally", Tally.class);
      descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofMillis(2500)).build());
      tally = getRuntimeContext().getState(descriptor);
      all = getRuntimeContext().getListState(new ListStateDescriptor<>("all", String.class));
    }
    public void processElement(String r, Context ctx, Collector<String> out) throws Exception {
      if (tally.value() == null) tally.update(new Tally()); else tally.value().n++;
      all.update(java.util.List.of(r, r));
    }
  }
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromData("a", "a", "a").keyBy(r -> r).process(new Keep()).print();
    env.execute();
  }
}`;
  const contents = contentsOf(code, {}, "java");
  const { at, trace } = await stateOf({ ...contents, settings: { ...contents.settings, pace: "1s" } });
  const start = trace.moments.timeOf(1);
  expect(trace.moments.timeOf(trace.moments.last)).toBeGreaterThanOrEqual(start + 2000);
  expect(at(start + 2000)).toMatchObject({ stored: 3, expiry: { alive: 1, first: start + 2500 } });
});

test("an interval join keeps a row until the watermark passes its last possible partner", async () => {
  const { at } = await stateOf(
    contentsOf(
      scriptOf(`const side = (times) => env.fromData(times, { bounded: false })
        .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((t) => t)).keyBy(() => "k");
      side([1000, 4000, 9000, 0, 9500]).intervalJoin(side([2000, 5000, 9000])).between(-1000, 5000).process(() => {}).print();`),
    ),
  );
  expect(at(0)).toMatchObject({ stored: 2, expiry: { first: 3000, last: 6000, isEventTime: true } });
  expect(at(3000)).toMatchObject({ stored: 3, expired: 0, expiry: { first: 9000, last: 14000 } });
});

const SQL = `SET 'table.exec.state.ttl' = '2500 ms';
  CREATE TABLE t (k STRING, ts TIMESTAMP(3), WATERMARK FOR ts AS ts) WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`;
const sqlStateOf = (query) =>
  stateOf(
    contentsOf(SQL + query, { "t.csv": [..."abbbb"].map((k, s) => `${k},1970-01-01 00:00:0${s}`).join("\n") }, "sql"),
  );

test("in SQL, a group expires at its time, and a join's row at the earliest then", async () => {
  const groups = await sqlStateOf("SELECT k, COUNT(*) FROM t GROUP BY k;");
  expect(groups.at(3000)).toMatchObject({ stored: 2, expired: 1, expiry: { expiredAt: 2500 } });
  const join = await sqlStateOf("SELECT * FROM t a JOIN t b ON a.k = b.k;");
  expect(join.at(0)).toMatchObject({ stored: 2, expiry: { alive: 2, first: 2500, isEarliest: true } });
});

test("a window is cleaned up by the first watermark that reaches its time", async () => {
  const windows = "window(TumblingEventTimeWindows.of(10000)).allowedLateness(5000)";
  const { history } = await stateOf(contentsOf(sketched("a@1 a@14.999 a@15", { windows })));
  expect(cleanUpTimeOf(history.windows.get(0))).toBe(14999);
  expect(history.windows.get(0).expiry.watermark.watermark).toBe(14999);
});

test("the bytes are those of the last checkpoint, through a failure", async () => {
  const contents = contentsOf(
    scriptOf(`env.setParallelism(2).enableCheckpointing(1500);
      env.fromData([..."abcdefgh"]).keyBy((r) => r).reduce((a) => a).print();`),
  );
  const { trace, history } = await stateOf({ ...contents, settings: { ...contents.settings, failAt: [4000] } });
  const bytes = checkpointBytesOf(trace, history.operator.id);
  const checkpoints = checkpointsOf(trace);
  expect(new Set(bytes).size).toBeGreaterThan(3);
  expect(bytes[checkpoints[0].moment - 1]).toBe(0);
  for (const checkpoint of checkpoints) {
    const own = checkpointContentsOf(checkpoint).filter(({ operator }) => operator.id === history.operator.id);
    expect(bytes[checkpoint.moment]).toBe(own.reduce((sum, { summary }) => sum + summary.bytes, 0));
  }
});
