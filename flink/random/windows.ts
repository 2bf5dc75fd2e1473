import type { Draft, Stream } from "./draft.ts";
import { source, timed } from "./sources.ts";

type Clock = "EventTime" | "ProcessingTime";

interface Assigner {
  code: string;
  merges: boolean;
}

function builtInAssigner(draft: Draft, clock: Clock): Assigner {
  const [size, slide] = [draft.millis(5000), draft.millis(2000)];
  const offset = draft.maybe(0.3, `, Duration.ofMillis(${draft.pick(-300, 1, 250)})`);
  return draft.pick(
    { code: `Tumbling${clock}Windows.of(Duration.ofMillis(${size})${offset})`, merges: false },
    {
      code: `Sliding${clock}Windows.of(Duration.ofMillis(${size}), Duration.ofMillis(${slide})${offset})`,
      merges: false,
    },
    { code: `${clock}SessionWindows.withGap(Duration.ofMillis(${slide}))`, merges: true },
    { code: `${clock}SessionWindows.withDynamicGap<Reading>((r) => 500 * (1 + (r.v % 4)))`, merges: true },
  );
}

function customAssigner(draft: Draft, clock: Clock): Assigner {
  const size = draft.millis();
  const merges = draft.chance(0.35);
  const aligned = (length: string): string =>
    `new TimeWindow(time - (time % ${length}), time - (time % ${length}) + ${length})`;
  const windows = merges
    ? draft.pick(`[new TimeWindow(time, time + ${size})]`, `[new TimeWindow(time - 500 * (r.v % 3), time + ${size})]`)
    : draft.pick(
        `[${aligned("(500 * (1 + (r.v % 3)))")}]`,
        `[${aligned(String(size))}, ${aligned(String(2 * size))}]`,
        `[new TimeWindow(time, time + ${size})]`,
        `[${aligned(String(size))}, ${aligned(String(size))}]`,
      );
  const mergeWindows = `
  mergeWindows(windows: readonly TimeWindow[], callback: MergeCallback<TimeWindow>) {
    TimeWindow.mergeWindows(windows, callback);
  }`;
  const assigner = draft.declare(
    "Assigner",
    (name) => `class ${name} extends ${merges ? "Merging" : ""}WindowAssigner<Reading, TimeWindow> {
  assignWindows(r: Reading, timestamp: number, context: WindowAssignerContext): TimeWindow[] {
    const time = ${clock === "EventTime" ? "timestamp" : "context.getCurrentProcessingTime()"};
    ${draft.maybe(0.3, "if (r.v % 5 === 0) return [];")}
    return ${windows};
  }
  getDefaultTrigger(): Trigger<Reading, TimeWindow> {
    return ${clock}Trigger.create();
  }
  isEventTime(): boolean {
    return ${clock === "EventTime"};
  }${merges ? mergeWindows : ""}
}`,
  );
  return { code: `new ${assigner}()`, merges };
}

/** A trigger that counts records in mergeable state, and sets timers on either clock. */
function customTrigger(draft: Draft): string {
  const verdict = (): string => `TriggerResult.${draft.pick("CONTINUE", "FIRE", "FIRE", "PURGE", "FIRE_AND_PURGE")}`;
  const timer = draft.pick(
    "ctx.registerEventTimeTimer(window.maxTimestamp());",
    `ctx.registerEventTimeTimer(window.getStart() + ${draft.millis()});`,
    `ctx.registerProcessingTimeTimer(ctx.getCurrentProcessingTime() + ${draft.pick(0, draft.millis())});`,
  );
  const count = draft.declare(
    "count",
    (name) => `const ${name} = new ReducingStateDescriptor<number>("count", (a, b) => a + b);`,
  );
  const counting = draft.declare(
    "Counting",
    (name) => `class ${name} extends Trigger<Reading, TimeWindow> {
  onElement(r: Reading, timestamp: number, window: TimeWindow, ctx: TriggerContext): TriggerResult {
    const count = ctx.getPartitionedState(${count});
    count.add(1);
    ${timer}
    return count.get() === ${draft.integer(1, 3)} ? ${verdict()} : TriggerResult.CONTINUE;
  }
  onEventTime(time: number, window: TimeWindow, ctx: TriggerContext): TriggerResult {
    return ${verdict()};
  }
  onProcessingTime(time: number, window: TimeWindow, ctx: TriggerContext): TriggerResult {
    return ${verdict()};
  }
  clear(window: TimeWindow, ctx: TriggerContext) {
    ${draft.maybe(0.7, `ctx.getPartitionedState(${count}).clear();`)}
  }
  canMerge(): boolean {
    return true;
  }
  onMerge(window: TimeWindow, ctx: OnMergeContext) {
    ${draft.maybe(0.7, `ctx.mergePartitionedState(${count});`)}
  }
}`,
  );
  return `new ${counting}()`;
}

function trigger(draft: Draft, clock: Clock, merges: boolean): string {
  if (draft.chance(0.3)) return customTrigger(draft);
  const plain = draft.pick(
    `${clock}Trigger.create()`,
    `Continuous${clock}Trigger.of<TimeWindow>(${draft.duration(1500)})`,
    `ContinuousProcessingTimeTrigger.of<TimeWindow>(${draft.duration(1500)})`,
    `CountTrigger.of<TimeWindow>(${draft.integer(1, 3)})`,
  );
  const unmergeable = [
    `ProcessingTimeoutTrigger.of(${plain}, ${draft.duration(2000)}, ${draft.chance(0.5)}, ${draft.chance(0.5)})`,
    "DeltaTrigger.of<Reading, TimeWindow>(2, (a, b) => Math.abs(a.v - b.v))",
  ];
  return draft.pick(plain, `PurgingTrigger.of(${plain})`, ...(merges ? [] : unmergeable));
}

const REDUCE = "(a, b) => ({ ...a, v: mix(a.v, b.v) })";

function windowFunction(draft: Draft, merges: boolean): string {
  const scope = merges ? "globalState" : draft.pick("globalState", "windowState");
  return draft.pick(
    `reduce(${REDUCE})`,
    'maxBy("v")',
    `aggregate({
    createAccumulator: (): Reading => ({ id: "", ts: 0, v: 1, at: 0 }),
    add: (r: Reading, soFar: Reading): Reading => ({ ...r, v: mix(soFar.v, r.v) }),
    getResult: (soFar: Reading): Reading => soFar,
    merge: (a: Reading, b: Reading): Reading => ({ ...b, v: mix(a.v, b.v) }),
  })`,
    `process<Reading>((id, ctx, readings, out) => {
    const firings = ctx.${scope}().getState(new ValueStateDescriptor<number>("firings"));
    firings.update((firings.value() ?? 0) + 1);
    let v = mix(firings.value() ?? 0, ctx.window().getEnd() - ctx.window().getStart());
    for (const r of readings) v = mix(v, r.v);
    out.collect({ id, ts: ctx.window().getEnd(), v, at: ctx.currentProcessingTime() });
  })`,
  );
}

export function windowed(draft: Draft, given: Stream): Stream {
  const clock = draft.pick<Clock>("EventTime", "EventTime", "ProcessingTime");
  const input = clock === "EventTime" ? timed(draft, given) : given;
  const { code, merges } = draft.pick(builtInAssigner, customAssigner)(draft, clock);
  const late =
    clock === "EventTime" && draft.declare("late", (name) => `const ${name} = new OutputTag<Reading>("${name}");`);
  const evictors = [
    `CountEvictor.of(2, ${draft.chance(0.5)})`,
    `DeltaEvictor.of<Reading>(4, (a, b) => Math.abs(a.v - b.v), ${draft.chance(0.5)})`,
    ...(late ? [`TimeEvictor.of(${draft.duration(1500)})`] : []),
  ];
  const calls = [
    `${input.name}.keyBy((r) => r.id)`,
    `window(${code})`,
    draft.maybe(0.4, `trigger(${trigger(draft, clock, merges)})`),
    draft.maybe(0.15, `evictor(${draft.pick(...evictors)})`),
    late && draft.maybe(0.4, `allowedLateness(${draft.duration()})`),
    late && `sideOutputLateData(${late})`,
    windowFunction(draft, merges) + draft.parallelism(),
  ];
  const output = draft.stream(calls.filter(Boolean).join("\n  ."), clock === "EventTime");
  if (late) draft.statements.push(`${output.name}.getSideOutput(${late}).print("${late}");`);
  return output;
}

export function counted(draft: Draft, input: Stream): Stream {
  const sizes = `${draft.integer(1, 4)}${draft.maybe(0.5, `, ${draft.integer(1, 3)}`)}`;
  const windows = draft.pick(`keyBy((r) => r.id).countWindow(${sizes})`, `countWindowAll(${sizes})`);
  // A global window's results have an infinite timestamp.
  return timed(draft, draft.stream(`${input.name}.${windows}.reduce(${REDUCE})`, false));
}

export function joined(draft: Draft, given: Stream): Stream {
  const [left, right] = [timed(draft, given).name, timed(draft, source(draft)).name];
  if (draft.chance(0.5)) {
    const code = `${draft.pick("TumblingEventTimeWindows.of", "EventTimeSessionWindows.withGap")}(${draft.duration()})`;
    const windows = `where((r) => r.id).equalTo((r) => r.id).window(${code})`;
    const pairs = `join(${right}).${windows}.apply((a, b): Reading => ({ ...a, v: mix(a.v, b.v) }))`;
    const groups = `coGroup(${right}).${windows}.apply<Reading>((lefts, rights, out) => {
    let v = lefts.length;
    for (const r of rights) v = mix(v, r.v);
    for (const r of lefts) out.collect({ ...r, v: mix(v, r.v) });
  })`;
    return draft.stream(`${left}.${draft.pick(pairs, groups)}`, true);
  }
  const bounds = `between(Duration.ofMillis(${-draft.millis()}), ${draft.duration()})${draft.pick("", ".lowerBoundExclusive()", ".upperBoundExclusive()")}`;
  const pair = "process<Reading>((a, b, ctx, out) => out.collect({ ...a, v: mix(a.v, b.v) }))";
  return draft.stream(`${left}.keyBy((r) => r.id).intervalJoin(${right}.keyBy((r) => r.id)).${bounds}.${pair}`, true);
}
