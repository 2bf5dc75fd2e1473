import type { Draft, Stream } from "./draft.ts";
import { source, timed } from "./sources.ts";

interface StateKind {
  type: string;
  getter: string;
  descriptor: string;
  writes: string[];
  /** Statements that put what they see into `seen`. */
  reads: string[];
}

const READ_SINGLE = ["seen = this.state.get() ?? 0;"];

const KINDS: StateKind[] = [
  {
    type: "ValueState<number>",
    getter: "getState",
    descriptor: 'ValueStateDescriptor<number>("state")',
    writes: ["this.state.update(r.v);", "this.state.update(mix(this.state.value() ?? 0, r.v));"],
    reads: ["seen = this.state.value() ?? 0;"],
  },
  {
    type: "ListState<number>",
    getter: "getListState",
    descriptor: 'ListStateDescriptor<number>("state")',
    writes: [
      "this.state.add(r.v);",
      "this.state.add(r.v);",
      "this.state.addAll([r.v, 1]);",
      "this.state.update([r.v, 2]);",
    ],
    reads: ["for (const v of this.state.get()) seen = mix(seen, v);"],
  },
  {
    type: "MapState<number, number>",
    getter: "getMapState",
    descriptor: 'MapStateDescriptor<number, number>("state")',
    writes: ["this.state.put(r.v % 3, r.v);", "this.state.put(r.v % 3, r.v);", "this.state.remove(r.v % 3);"],
    reads: [
      "seen = this.state.get(r.v % 3) ?? 0;",
      "seen = this.state.contains(r.v % 3) ? 1 : 0;",
      "seen = this.state.isEmpty() ? 1 : 0;",

      "for (const v of this.state.values()) seen = mix(seen, v);",
    ],
  },
  {
    type: "ReducingState<number>",
    getter: "getReducingState",
    descriptor: 'ReducingStateDescriptor<number>("state", (a, b) => mix(a, b))',
    writes: ["this.state.add(r.v);"],
    reads: READ_SINGLE,
  },
  {
    type: "AggregatingState<number, number>",
    getter: "getAggregatingState",
    descriptor: `AggregatingStateDescriptor<number, number, number>("state", {
      createAccumulator: () => 1,
      add: (v, soFar) => mix(soFar, v),
      getResult: (soFar) => soFar + 1,
      merge: (a, b) => mix(a, b),
    })`,
    writes: ["this.state.add(r.v);"],
    reads: READ_SINGLE,
  },
];

export function withExpiringState(draft: Draft, input: Stream): Stream {
  const { type, getter, descriptor, writes, reads } = draft.pick(...KINDS);
  const ttl = [
    `StateTtlConfig.newBuilder(${draft.duration()})`,
    draft.maybe(0.4, ".updateTtlOnReadAndWrite()"),
    draft.maybe(0.4, ".returnExpiredIfNotCleanedUp()"),
  ].join("");
  const steps = [
    `${draft.maybe(0.4, "if (r.v % 3 > 0) ")}${draft.pick(...reads)}`,
    `if (r.v % 2 === 0) ${draft.pick(...writes)}${draft.maybe(0.5, `\n    else ${draft.pick(...writes)}`)}`,
  ];
  const expiring = draft.declare(
    "Expiring",
    (name) => `class ${name} extends KeyedProcessFunction<string, Reading, Reading> {
  state!: ${type};
  open() {
    const descriptor = new ${descriptor};
    descriptor.enableTimeToLive(${ttl}.build());
    this.state = this.getRuntimeContext().${getter}(descriptor);
  }
  processElement(r: Reading, ctx: KeyedProcessContext<string>, out: Collector<Reading>) {
    let seen = 0;
    ${(draft.chance(0.7) ? steps : steps.toReversed()).join("\n    ")}
    out.collect({ ...r, v: mix(seen, r.v) });
  }
}`,
  );
  return draft.stream(
    `${input.name}.keyBy((r) => r.id).process(new ${expiring}())${draft.parallelism()}`,
    input.isTimed,
  );
}

/** A method that sets and deletes timers on one clock, and the method that they call. */
function timerCode(draft: Draft, isEventTime: boolean): { set: string; onTimer: string } {
  const [clock, now] = isEventTime ? ["EventTime", "r.ts"] : ["ProcessingTime", "timers.currentProcessingTime()"];
  const grain = draft.pick(1, 500, 1000);
  const set = `const timers = ctx.timerService();
    const due = ${now} - (${now} % ${grain}) + ${draft.pick(0, 1, draft.millis(), draft.millis())};
    if (r.v % 4 === 0) timers.delete${clock}Timer(due);
    else timers.register${clock}Timer(due);`;
  const onTimer = `onTimer(time: number, ctx: OnTimerContext<string>, out: Collector<Reading>) {
    out.collect({ id: ctx.getCurrentKey(), ts: time, v: mix(7, time % 1000), at: ctx.timerService().currentProcessingTime() });
  }`;
  return { set, onTimer };
}

export function withTimers(draft: Draft, given: Stream): Stream {
  const isEventTime = draft.chance(0.5);
  const input = isEventTime ? timed(draft, given) : given;
  const { set, onTimer } = timerCode(draft, isEventTime);
  const parameters = "r: Reading, ctx: KeyedProcessContext<string>, out: Collector<Reading>";
  const keyed = `${input.name}.keyBy((r) => r.id)`;
  if (draft.chance(0.5)) {
    const timing = draft.declare(
      "Timing",
      (name) => `class ${name} extends KeyedProcessFunction<string, Reading, Reading> {
  processElement(${parameters}) {
    ${set}
  }
  ${onTimer}
}`,
    );
    return draft.stream(`${keyed}.process(new ${timing}())${draft.parallelism()}`, isEventTime);
  }
  const other = timed(draft, source(draft));
  const pairing = draft.declare(
    "Pairing",
    (name) => `class ${name} extends KeyedCoProcessFunction<string, Reading, Reading, Reading> {
  processElement1(${parameters}) {
    ${set}
  }
  processElement2(${parameters}) {
    out.collect(r);
  }
  ${onTimer}
}`,
  );
  return draft.stream(
    `${keyed}.connect(${other.name}.keyBy((r) => r.id)).process(new ${pairing}())${draft.parallelism()}`,
    isEventTime,
  );
}

export function withBroadcastState(draft: Draft, input: Stream): Stream {
  const rules = draft.chance(0.6) ? timed(draft, source(draft)) : source(draft);
  const descriptor = draft.declare(
    "rules",
    (name) => `const ${name} = new MapStateDescriptor<string, number>("rules");`,
  );
  const lookUp = `mix(r.v, ctx.getBroadcastState(${descriptor}).get(r.id) ?? 0)`;
  const update = `const state = ctx.getBroadcastState(${descriptor});
    if (rule.v === 9) state.remove(rule.id);
    else state.put(rule.id, mix(state.get(rule.id) ?? 0, rule.v));
    let all = 0;
    for (const entry of state.entries()) all = mix(all, entry.getValue());`;
  const isKeyed = draft.chance(0.5);
  const applying = isKeyed ? keyedBroadcast(draft, lookUp, update) : plainBroadcast(draft, lookUp, update);
  const connected = `${input.name}${isKeyed ? ".keyBy((r) => r.id)" : ""}.connect(${rules.name}.broadcast(${descriptor}))`;
  return draft.stream(`${connected}.process(new ${applying}())${draft.parallelism()}`, false);
}

function plainBroadcast(draft: Draft, lookUp: string, update: string): string {
  return draft.declare(
    "Applying",
    (name) => `class ${name} extends BroadcastProcessFunction<Reading, Reading, Reading> {
  processElement(r: Reading, ctx: ReadOnlyBroadcastContext, out: Collector<Reading>) {
    out.collect({ ...r, v: ${lookUp}, at: ctx.currentProcessingTime() });
  }
  processBroadcastElement(rule: Reading, ctx: BroadcastContext, out: Collector<Reading>) {
    ${update}
    ${draft.maybe(0.4, "out.collect({ ...rule, v: all });")}
  }
}`,
  );
}

function keyedBroadcast(draft: Draft, lookUp: string, update: string): string {
  const total = draft.declare("total", (name) => `const ${name} = new ValueStateDescriptor<number>("total");`);
  const { set, onTimer } = timerCode(draft, draft.chance(0.5));
  const visit = draft.pick("", "own.update(mix(own.value() ?? 0, rule.v));", "if (key === rule.id) own.clear();");
  return draft.declare(
    "Applying",
    (name) => `class ${name} extends KeyedBroadcastProcessFunction<string, Reading, Reading, Reading> {
  processElement(r: Reading, ctx: KeyedReadOnlyBroadcastContext<string>, out: Collector<Reading>) {
    const own = this.getRuntimeContext().getState(${total});
    const v = mix(own.value() ?? 0, ${lookUp});
    own.update(v);
    out.collect({ ...r, v });
    ${draft.maybe(0.5, set)}
  }
  processBroadcastElement(rule: Reading, ctx: KeyedBroadcastContext<string>, out: Collector<Reading>) {
    ${update}
    ${visit && `ctx.applyToKeyedState(${total}, (key: string, own: ValueState<number>) => { ${visit} });`}
  }
  ${onTimer}
}`,
  );
}

/** Adds a function whose results show what it is told about time. */
export function probed(draft: Draft, input: Stream): Stream {
  const probe = `process<Reading>((r, ctx, out) => {
    const timestamp = ctx.timestamp();
    const watermark = ctx.timerService().currentWatermark();
    const stamp = timestamp === null ? 1 : timestamp > 0 ? timestamp : 2;
    out.collect({ ...r, v: mix(mix(r.v, stamp), watermark > 0 && watermark < Infinity ? watermark : 0), at: Date.now() });
  })`;
  return draft.stream(
    `${input.name}${draft.maybe(0.5, ".keyBy((r) => r.id)")}.${probe}${draft.parallelism()}`,
    input.isTimed,
  );
}
