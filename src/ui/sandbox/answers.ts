import * as v from "valibot";
import { isPortable } from "../../messages/message.ts";

// Workers run untrusted code, so the page checks the shape of every answer before it uses it.

const text = v.string();
const time = v.number();
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const line = v.optional(index);
const coded = v.optional(v.custom(isPortable));
const stamp = { ms: time, step: v.number() };
const span = v.object({ start: index, end: index, line: index, column: index });
const position = { ...stamp, operator: v.number(), subtask: index };

const bytes = v.instance(Uint8Array);
const frames = v.array(v.object({ method: text, line: index }));

const log = v.object({
  kind: v.literal("log"),
  ...position,
  level: v.picklist(["log", "warn", "error", "out"]),
  text,
  continues: v.optional(v.boolean()),
  coded,
});
const result = v.object({
  kind: v.literal("result"),
  ...position,
  text,
  timestamp: time,
  watermark: time,
  record: v.number(),
  write: v.optional(text),
  printed: v.optional(text),
  bytes: v.optional(bytes),
  row: v.optional(v.object({ kind: text, cells: v.array(text), json: text })),
});

const origin = v.object({ row: v.optional(index), file: v.optional(v.object({ name: text, line: index })) });

const failure = v.object({
  ...position,
  message: text,
  coded,
  line,
  span: v.optional(span),
  frames: v.optional(frames),
  causes: v.optional(v.array(v.object({ text, frames }))),
  record: v.optional(text),
  ...origin.entries,
  key: v.optional(text),
  window: v.optional(text),
  timer: v.optional(time),
  remark: coded,
  isPastTraceLimit: v.optional(v.boolean()),
});

/** A type is only shown or used to decode bytes. Both fail safely, so it is enough to check its kind. */
const type = v.object({ kind: text });

const facts = v.objectWithRest({ kind: text }, v.nullish(time));

const alignment = v.object({ group: text, maxDrift: time, updateInterval: time });
const watermarks = v.objectWithRest({ kind: text, alignment: v.optional(alignment) }, v.nullish(time));

const file = v.optional(v.object({ format: text, options: v.object({}) }));

const columns = v.array(v.object({ name: text, type: text, clock: v.optional(text) }));

const standIn = v.object({
  table: text,
  reads: v.optional(v.picklist(["topic", "file"])),
  names: v.pipe(v.array(text), v.nonEmpty()),
  format: v.optional(text),
  delimiter: text,
  columns: v.array(v.object({ name: text, type, timeFormat: v.optional(text) })),
  outside: v.optional(v.object({ system: v.picklist(["kafka", "mysql", "mongodb"]), subject: text })),
});

const table = v.object({
  operator: text,
  summary: text,
  clauses: v.array(span),
  columns,
  changelog: text,
  upsertKey: v.optional(v.array(index)),
  primaryKey: v.optional(v.array(index)),
  keyNames: v.optional(v.array(text)),
  inputKeys: v.optional(v.array(v.array(index))),
  condition: v.optional(text),
  zone: text,
  tableName: v.optional(text),
  pinnedWindowColumn: v.optional(v.object({ name: text })),
  windowShape: v.optional(facts),
  misreadIntervals: v.optional(v.array(v.object({ unit: v.picklist(["WEEK", "QUARTER"]), span }))),
});

const operator = v.object({
  id: index,
  kind: text,
  name: text,
  uid: v.optional(text),
  line,
  parallelism: v.pipe(index, v.minValue(1), v.maxValue(128)),
  keyGroups: index,
  task: index,
  typedBy: text,
  source: v.optional(
    v.object({
      origin: text,
      input: v.optional(text),
      query: v.optional(text),
      delimiter: v.optional(text),
      partitions: v.optional(index),
      file,
      standIn: v.optional(standIn),
    }),
  ),
  table: v.optional(table),
  watermarks: v.optional(watermarks),
  aggregation: v.optional(text),
  interval: v.optional(v.tuple([time, time])),
  window: v.optional(
    v.object({
      shape: facts,
      trigger: facts,
      eventTime: v.boolean(),
      allowedLateness: time,
      hasKeys: v.boolean(),
      field: v.optional(text),
      line,
    }),
  ),
  print: v.optional(v.object({ sinkName: text, to: text, target: v.optional(text) })),
});

const edge = v.object({
  from: index,
  to: index,
  input: index,
  partitioning: text,
  sideOutput: v.optional(text),
  selected: v.optional(v.array(text)),
  declared: v.optional(type),
  chained: v.boolean(),
});

const job = v.pipe(
  v.object({
    operators: v.array(operator),
    edges: v.array(edge),
    watermarkInterval: time,
    checkpointInterval: index,
    restartRule: v.optional(facts),
    pace: v.picklist(["1s", "burst"]),
    ignoredSettings: v.array(v.object({ setting: text, line })),
    collectLimit: time,
  }),
  v.check(({ operators }) => operators.every(({ id, task }, place) => id === place && task <= id)),
  v.check(({ operators, edges }) => edges.every(({ from, to }) => from < to && to < operators.length)),
);

const traceLog = v.object({
  operator: index,
  subtask: index,
  firstEvent: index,
  eventCounts: v.instance(Int32Array),
  events: v.array(bytes),
  stampCount: index,
  stamps: v.array(bytes),
  values: v.array(bytes),
});

const summary = v.object({
  operator: index,
  bytes: index,
  keys: index,
  windows: index,
  timers: index,
  states: v.array(v.object({ name: text, kind: v.picklist(["keyed", "list", "union", "broadcast"]), entries: index })),
});

const snapshot = v.object({
  kind: v.picklist(["opened", "snapshot", "ended", "closed"]),
  task: index,
  index,
  ms: time,
  states: v.optional(v.array(v.tuple([index, bytes]))),
  summaries: v.optional(v.array(summary)),
  fields: v.optional(v.array(v.object({ operator: index, kind: v.picklist(["field", "variable"]), name: text, text }))),
});

const strayColumn = v.object({ file: text, name: text, cell: text, line: index, values: v.instance(Set) });

const segment = v.object({
  bytes: v.instance(ArrayBuffer),
  records: v.array(v.number()),
  types: v.array(v.object({ element: index, type })),
});

/** The schema of each call's answer. */
export const ANSWERS = {
  describe: v.union([v.object({ logs: v.array(log), job }), v.strictObject({ logs: v.array(log), failure })]),
  prepare: v.object({
    extents: v.array(v.object({ first: time, last: time, count: v.optional(v.number()) })),
    failures: v.array(failure),
    strayColumns: v.array(strayColumn),
    findings: v.optional(v.array(v.tuple([index, v.object({ file, partitions: v.optional(index) })]))),
  }),
  advance: v.object({
    lines: v.array(v.variant("kind", [result, log])),
    failures: v.array(failure),
    snapshots: v.array(snapshot),
    progress: v.object(stamp),
    lastRead: v.optional(time),
    isDone: v.boolean(),
    endlessLoop: v.optional(failure),
  }),
  finish: v.object({
    origin: v.optional(origin),
    ending: v.optional(v.object({ hasEnded: v.boolean(), kept: v.array(v.unknown()) })),
    leftovers: v.array(v.object({ task: index, index, bytes })),
    logs: v.array(traceLog),
    traffic: v.array(v.object({ channel: index, segments: index, bytes: index, captured: v.array(segment) })),
    types: v.array(v.object({ operator: index, subtask: index, sideOutput: v.optional(text), type })),
  }),
};
