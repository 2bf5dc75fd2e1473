import { Duration } from "luxon";

/** The options of `SET` that change a run, as they stand at one statement. Durations are in milliseconds. */
export interface TableSettings {
  /** `table.local-time-zone`, as a name that Luxon knows. */
  zone: string;
  /** `table.exec.source.idle-timeout`. With 0, a source never becomes idle. */
  idleTimeout: number;
  /** `table.exec.state.ttl`. With 0, state is kept for ever. */
  stateTtl: number;
  /** `table.exec.resource.default-parallelism`, or else `parallelism.default`. Undefined takes the environment's. */
  parallelism?: number;
  /** `pipeline.max-parallelism`. */
  maxParallelism?: number;
  /** `pipeline.auto-watermark-interval`. Undefined takes the environment's. */
  watermarkInterval?: number;
  /** `table.exec.emit.early-fire.delay`, if early firing is enabled. */
  earlyFireDelay?: number;
  /** `table.exec.emit.late-fire.delay`, if late firing is enabled. */
  lateFireDelay?: number;
  /** `table.exec.emit.allow-lateness`. */
  allowedLateness?: number;
  /** `table.exec.sink.upsert-materialize`. */
  upsertMaterialize?: "AUTO" | "NONE" | "FORCE";
}

export const DEFAULT_TABLE_SETTINGS: TableSettings = { zone: "UTC", idleTimeout: 0, stateTtl: 0 };

/** Each unit's length in milliseconds, with its spellings. */
const DURATION_UNITS: [millis: number, spellings: RegExp][] = [
  [86_400_000, /^(d|days?)$/],
  [3_600_000, /^(h|hours?)$/],
  [60_000, /^(m|min|minutes?)$/],
  [1000, /^(s|secs?|seconds?)$/],
  [1, /^(|ms|millis?|milliseconds?)$/],
  [1e-3, /^(µs|micros?|microseconds?)$/],
  [1e-6, /^(ns|nanos?|nanoseconds?)$/],
];

/** A duration as Flink's options spell it, such as `5 s`, `1h` or `PT1M`, in whole milliseconds. Undefined if it is none. */
export function parseDuration(text: string): number | undefined {
  const [, amount, label = ""] = /^(\d+)\s*(\D*)$/.exec(text.trim().toLowerCase()) ?? [];
  const unit = DURATION_UNITS.find(([, spellings]) => spellings.test(label))?.[0] ?? NaN;
  const isIso = /^P(?=.*\d)(\d+D)?(T[\d.HMS]+)?$/i.test(text.trim());
  const millis = Math.floor(isIso ? Duration.fromISO(text.trim().toUpperCase()).toMillis() : Number(amount) * unit);
  return Number.isSafeInteger(millis) ? millis : undefined;
}
