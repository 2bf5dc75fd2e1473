import { runInNode } from "./node.js";
import { median, printMeasures, printTable, ratioRow } from "./report.js";
import { KEYS, RECORDS, scriptOf, WORKLOADS } from "./workloads.js";

/** The `defaults` workload in Java. Its records come at once, and so its windows fire only at the end. */
export const JAVA_DEFAULTS = `import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.legacy.SinkFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class Job {
  public static class Reading {
    public String id;
    public long ts;
    public double v;

    public Reading() {}

    Reading(String id, long ts, double v) {
      this.id = id;
      this.ts = ts;
      this.v = v;
    }
  }

  static class Tally implements SinkFunction<Reading> {
    long results;
    double total;

    public void invoke(Reading r, Context context) {
      results++;
      total += r.v;
    }

    public void finish() {
      System.err.println(results + " results, total " + (long) total);
    }
  }

  public static void main(String[] args) throws Exception {
    String[] ids = new String[${KEYS}];
    for (int key = 0; key < ids.length; key++) ids[key] = "sensor_" + key;
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(0, ${RECORDS - 1})
        .map(i -> new Reading(ids[(int) (i * 7919 % ${KEYS})], 1_700_000_000_000L + i / 10 - i * 31 % 997, i % 100))
        .assignTimestampsAndWatermarks(
            WatermarkStrategy.<Reading>forBoundedOutOfOrderness(Duration.ofSeconds(1)).withTimestampAssigner((r, t) -> r.ts))
        .keyBy(r -> r.id)
        .window(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))
        .reduce((a, b) -> new Reading(a.id, Math.max(a.ts, b.ts), a.v + b.v))
        .addSink(new Tally());
    System.err.println("start");
    env.execute();
  }
}
`;

/** The figure is near its aim, and single runs differ by more than that gap. */
const ROUNDS_PER_RUN = 5;

export async function reportJava({ runs }) {
  const secondsOf = async (script, name) => (await runInNode(script, WORKLOADS.defaults, 2, [], name)).wholeSeconds;
  console.error("Timing defaults in TypeScript and in Java…");
  // They take turns, so that a busy spell of the machine slows both.
  const [ofTypeScript, ofJava] = [[], []];
  for (let round = 0; round < runs * ROUNDS_PER_RUN; round++) {
    ofTypeScript.push(await secondsOf(scriptOf("defaults"), "job.ts"));
    ofJava.push(await secondsOf(JAVA_DEFAULTS, "Job.java"));
  }
  const [typescript, java] = [median(ofTypeScript), median(ofJava)];
  printTable(
    ["Million records a second", "TypeScript", "Java"],
    [["defaults", ...[typescript, java].map((seconds) => (RECORDS / seconds / 1e6).toFixed(2))]],
  );
  printMeasures([ratioRow("Java against TypeScript, defaults", typescript / java, "at least", 0.7)]);
}
