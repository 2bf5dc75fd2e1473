import { unsupportedMessages } from "../../../messages/en/unsupported.ts";
import { CodedError } from "../../../messages/message.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { addLongs, type Long, subtractLongs } from "../../runtime/long.ts";
import { implement, JavaObject } from "../../runtime/object.ts";
import type { JavaRuntimeContext } from "../flink/functions/rich.ts";
import { inertClass, passedOver } from "./settings.ts";

// Metrics count, and their function can read them back. Nothing reports them.

const METRICS = "org.apache.flink.metrics";

class SimpleCounter extends JavaObject {
  private count: Long = 0;

  inc(): void {
    this.incBy(1);
  }

  incBy(count: Long): void {
    this.count = addLongs(this.count, count);
  }

  dec(): void {
    this.decBy(1);
  }

  decBy(count: Long): void {
    this.count = subtractLongs(this.count, count);
  }

  getCount(): Long {
    return this.count;
  }
}

/** A meter or a histogram, of which only the number of events is kept. */
class EventCount extends JavaObject {
  constructor(private readonly counter = new SimpleCounter()) {
    super();
  }

  markEvent(): void {
    this.counter.inc();
  }

  markEvents(count: Long): void {
    this.counter.incBy(count);
  }

  update(): void {
    this.counter.inc();
  }

  getCount(): Long {
    return this.counter.getCount();
  }

  /** The rate is not supported, since Flink computes it on the wall clock. */
  getRate(): never {
    throw new CodedError(unsupportedMessages.method("Meter.getRate"));
  }
}

javaClass(`interface ${METRICS}.Metric`);
javaClass(`interface ${METRICS}.Gauge<T> extends Metric`, { "abstract T getValue()": "getValue" });
javaClass(`interface ${METRICS}.Counter extends Metric`, {
  "abstract void inc()": "inc",
  "abstract void inc(long)": "incBy",
  "abstract void dec()": "dec",
  "abstract void dec(long)": "decBy",
  "abstract long getCount()": "getCount",
});
javaClass(`interface ${METRICS}.Meter extends Metric`, {
  "abstract void markEvent()": "markEvent",
  "abstract void markEvent(long)": "markEvents",
  "abstract double getRate()": "getRate",
  "abstract long getCount()": "getCount",
});
javaClass(`interface ${METRICS}.Histogram extends Metric`, {
  "abstract void update(long)": "update",
  "abstract long getCount()": "getCount",
});

javaClass(`class ${METRICS}.SimpleCounter implements Counter`, SimpleCounter, {
  "SimpleCounter()"() {
    return new this();
  },
});

function countingEvents(this: typeof EventCount, first?: unknown): EventCount {
  return new this(
    typeof first === "object" && first !== null && "incBy" in first ? (first as SimpleCounter) : undefined,
  );
}

for (const [header, constructors] of [
  [`${METRICS}.MeterView implements Meter`, ["int", "Counter", "Counter, int"]],
  [
    `org.apache.flink.dropwizard.metrics.DropwizardMeterWrapper implements ${METRICS}.Meter`,
    ["com.codahale.metrics.Meter"],
  ],
  [`org.apache.flink.runtime.metrics.DescriptiveStatisticsHistogram implements ${METRICS}.Histogram`, ["int"]],
  [
    `org.apache.flink.dropwizard.metrics.DropwizardHistogramWrapper implements ${METRICS}.Histogram`,
    ["com.codahale.metrics.Histogram"],
  ],
] as const) {
  const name = /(\w+) /.exec(header)![1]!;
  const factories = constructors.map((parameters) => [`${name}(${parameters})`, countingEvents]);
  javaClass(`class ${header}`, class extends EventCount {}, Object.fromEntries(factories));
}

inertClass("class com.codahale.metrics.Meter", "");
inertClass("class com.codahale.metrics.Histogram", "SlidingWindowReservoir");
inertClass("class com.codahale.metrics.SlidingWindowReservoir", "int");

const registered = (_name: unknown, metric: unknown): unknown => metric;

javaClass(`interface ${METRICS}.MetricGroup`, {
  "Counter counter(String)": () => new SimpleCounter(),
  "Counter counter(int)": () => new SimpleCounter(),
  "<C extends Counter> C counter(String, C)": registered,
  "<T, G extends Gauge<T>> G gauge(String, G)": registered,
  "<H extends Histogram> H histogram(String, H)": registered,
  "<M extends Meter> M meter(String, M)": registered,
  ...passedOver("MetricGroup", "addGroup(String); addGroup(int); addGroup(String, String)"),
});
javaClass(`interface ${METRICS}.groups.OperatorMetricGroup extends MetricGroup`);

export const newMetricGroup = (): JavaObject => implement("OperatorMetricGroup", {});

addMembers<JavaRuntimeContext>("org.apache.flink.api.common.functions.RuntimeContext", {
  "OperatorMetricGroup getMetricGroup()"() {
    // The engine notes that nothing is reported.
    this.engine.getMetricGroup();
    return newMetricGroup();
  },
});
addMembers("org.apache.flink.streaming.api.windowing.triggers.Trigger.TriggerContext", {
  "MetricGroup getMetricGroup()": newMetricGroup,
});
