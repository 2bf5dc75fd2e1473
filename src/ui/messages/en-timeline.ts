import type { Fate } from "../../explain/fate.ts";
import type { Reception } from "../../trace/fate.ts";
import { count, number } from "../../messages/en/grammar.ts";

const receptions: Record<Reception, string> = {
  onTime: "on time",
  behind: "behind the watermark",
  late: "late, but allowed",
  sideOutput: "side output",
  dropped: "dropped",
  noWindow: "in no window",
  filtered: "filtered out",
};

const fates: Record<Fate, string> = {
  counted: "counted",
  updated: "updated a result",
  waiting: "waiting",
  evicted: "evicted",
  neverEmitted: "never emitted",
  sideOutput: "side output",
  dropped: "dropped",
  noWindow: "in no window",
  filtered: "filtered out",
  matched: "matched",
  unmatched: "no partner",
  emitted: "emitted",
  inLaterResult: "in a later result",
  taken: "reached the sink",
  duplicate: "duplicate",
  outranked: "outranked",
  unchanged: "no effect",
  padded: "padded with nulls",
  displaced: "pushed out",
  replaced: "replaced",
  retracted: "taken back",
  expired: "expired",
  kept: "kept in state",
};

export const timeline = {
  title: "Timeline",
  records: "Records",
  lanes: "Windows and timers by key",
  legend: "Legend",
  eventTime: "event time",
  processingTime: "processing time",
  inZone: (clock: string, zone: string, date: string): string => `${clock}, ${zone}, from ${date}`,
  onDate: (clock: string, date: string): string => `${clock}, from ${date}`,
  since: (clock: string, origin: number): string => `${clock}, after ${origin}`,
  arrival: "arrival ↓",
  download: "Download the timeline",
  asSvg: "SVG, which scales",
  asPng: "PNG",
  keysInSight(first: number, end: number, matching: number, all: number): string {
    const keys = matching < all ? `${number(matching)} of the ${number(all)} keys` : `${number(all)} keys`;
    if (end - first === matching) return matching < all ? `The search finds ${keys}.` : `All ${keys} are shown.`;
    const range = `Keys ${number(first + 1)}–${number(end)}`;
    return matching < all
      ? `The search finds ${keys}. ${range} are in sight.`
      : `${range} of ${number(all)}. Scroll or search for the others.`;
  },
  keysLeftOut: (left: number, all: number): string =>
    `This picture leaves out the lanes of ${number(left)} of the ${count(all, "key")}.`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show everything",
  showCalls: "Function calls",
  subtask: "Subtask",
  allSubtasks: "all subtasks",
  subtaskNumber: (index: number): string => `subtask ${index}`,
  findKey: "Find a key",
  keyCount: (keys: number): string => `Find among ${count(keys, "key")}`,
  overview: "Overview",
  overviewLabel: "overview",
  burst: (records: number, first: string, last: string): string =>
    `Zoom to ${count(records, "record")} from ${first} to ${last}`,
  density: "darker: more records",
  shade: (records: number, isFirst: boolean): string =>
    isFirst ? `window of ${count(records, "record")}` : number(records),
  views: {
    title: "View",
    names: { timeline: "Timeline", delays: "Delays" },
    hints: {
      timeline: "The records by event time, with the watermark and the windows",
      delays: "How far each record lies behind the newest event time, and what bound keeps how many",
    },
  },
  heldBy: (watermark: string, input: string): string => `${watermark}, held back by ${input}`,
  culprit: (row: string): string => `${row} moved the watermark`,
  story: {
    title: "As text",
    what: "what",
    why: "why",
    arrives: (row: string, value: string): string => `${row} arrives: ${value}`,
    emits: (value: string): string => `Emits ${value}`,
  },
  allKeys: "all",
  noRecords: "No record reached this operator.",
  dense: (what: string): string => `${what}: too many to list. Zoom in, or choose rows in the tables.`,
  receptions,
  fates,
  record: "record",
  behindButCounted: "behind the watermark, counted",
  firing: "firing",
  moreFirings: (firings: number): string => `+${number(firings)}`,
  lateness: "allowed lateness",
  timer: "timer",
  firedTimer: "fired",
  deletedTimer: "deleted",
  match: "match",
  mergedParts: "before merging",
  inputWatermark: "one input",
  idle: "idle",
  watermarkName: "watermark",
  watermark: (time: string): string => `watermark ${time}`,
  noWatermark: "no watermark yet",
  finalWatermark: "input ended: watermark ∞",
  now: (time: string): string => `now ${time}`,
  idleInput: (name: string): string => `${name}, idle`,
  nothing: "nothing",
  window: {
    open: (records: number): string => `open · ${count(records, "record")}`,
    openShort: (records: number): string => `${number(records)} in`,
    fired: (results: string[]): string => `fired ${results.join(" → ")}`,
    firedTimes: (times: number): string => (times === 1 ? "fired" : `fired ×${number(times)}`),
    results: (results: number): string => count(results, "result"),
    expired: (label: string): string => `${label} · expired`,
    merged: (label: string): string => `${label} · merged`,
    withCount: (label: string, records: number): string => `${label} · ${count(records, "record")}`,
    neverFired: "never fired",
  },
  describe: {
    record: (name: string, key: string | undefined, time: string, reception: string): string =>
      [name, key !== undefined && `key ${key}`, time, reception].filter(Boolean).join(", "),
    window: (range: string, key: string | undefined, state: string): string =>
      `Window ${range}${key === undefined ? "" : ` of key ${key}`}, ${state}`,
    firing: (range: string, key: string | undefined): string =>
      `Firing of ${range}${key === undefined ? "" : ` for key ${key}`}`,
    oneOf: (firing: string, nth: number, all: number): string =>
      `${firing}, ${number(nth)} of ${number(all)} at this mark. Choose it again for the next`,
    timer: (time: string, key: string | undefined, state: string): string => `Timer for ${time}, key ${key}, ${state}`,
    pending: "pending",
    watermark: (time: string): string => `Watermark moves to ${time}`,
  },
  shapes: {
    tumbling: (size: string): string => `tumbling windows of ${size}`,
    sliding: (size: string, slide: string): string => `sliding windows of ${size}, every ${slide}`,
    cumulate: (size: string, step: string): string => `windows that grow by ${step}, up to ${size}`,
    session: (gap: string | undefined): string =>
      gap ? `sessions with a gap of ${gap}` : "sessions with dynamic gaps",
    count: (size: number, slide: number | null): string =>
      `windows of ${count(size, "record")}${slide === null ? "" : `, every ${slide}`}`,
    global: "one global window",

    custom: "custom windows",
    offset: (shape: string, offset: string): string => `${shape}, offset by ${offset}`,
    lateness: (shape: string, lateness: string): string => `${shape}, ${lateness} of lateness`,
  },
};
