import { seededRandom } from "../engine/random.ts";
import { windowFor } from "./choices.ts";
import type { Column } from "./columns.ts";
import type { PipelinePlan } from "./pipeline-plan.ts";

/** The controls of the generator. Lengths of time are in seconds, and shares in per cent. */
export const CONTROLS = {
  seed: { min: 0, max: 2 ** 31 - 1, step: 1, start: 1 },
  rows: { min: 1, max: 1_000_000, step: 1, start: 60 },
  keys: { min: 1, max: 10_000, step: 1, start: 3 },
  /** The average number of events a second. */
  rate: { min: 0.001, max: 100_000, step: "any", start: 1 },
  /** How long an ordinary event may take to arrive. */
  disorder: { min: 0, max: 86_400, step: "any", start: 2 },
  stragglers: { min: 0, max: 100, step: "any", start: 5 },
  /** How much longer a straggler takes: between half of this and all of it. */
  stragglerDelay: { min: 0, max: 86_400, step: "any", start: 20 },
  /** How many events come close together before a pause. 1 is a steady flow. */
  burst: { min: 1, max: 100_000, step: 1, start: 1 },
  partitions: { min: 1, max: 32, step: 1, start: 1 },
  /** How far the last partition runs behind the first. */
  skew: { min: 0, max: 86_400, step: "any", start: 0 },
  /** How far through the rows the last partition goes quiet. At 100 it never does. */
  quietFrom: { min: 0, max: 100, step: "any", start: 100 },
} as const;

export type GeneratorSettings = Record<keyof typeof CONTROLS, number>;

export interface GeneratedEvent {
  key: string;
  /** The key's index, from 0. */
  keyNumber: number;
  time: number;
  arrival: number;
  partition: number;
  value: number;
}

export const GENERATED_FILE = "generated.csv";
/** The share of the time between two bursts in which a burst's events happen. */
const BURST_SHARE = 0.15;

export const DEFAULT_GENERATOR = Object.fromEntries(
  Object.entries(CONTROLS).map(([name, { start }]) => [name, start]),
) as GeneratorSettings;

/**
 * Generates events in order of arrival. Each event draws the same numbers whatever the settings, so one control changes
 * one thing.
 */
export function generateEvents(settings: GeneratorSettings): GeneratedEvent[] {
  const { rows, keys, rate, burst, partitions } = settings;
  const random = seededRandom(settings.seed);
  const events = Array.from({ length: rows }, (_, row): GeneratedEvent => {
    const [jitter, keyDraw, delayDraw, stragglerDraw, lagDraw, partitionDraw, valueDraw] = [
      random(),
      random(),
      random(),
      random(),
      random(),
      random(),
      random(),
    ];
    const inBurst = row % burst;
    const time = Math.floor(((row - inBurst + (inBurst + jitter) * (burst > 1 ? BURST_SHARE : 1)) * 1000) / rate);
    const isQuiet = partitions > 1 && row >= (rows * settings.quietFrom) / 100;
    const partition = Math.floor(partitionDraw * (isQuiet ? partitions - 1 : partitions));
    const delay =
      delayDraw * settings.disorder +
      (stragglerDraw * 100 < settings.stragglers ? ((1 + lagDraw) / 2) * settings.stragglerDelay : 0) +
      (partition / Math.max(1, partitions - 1)) * settings.skew;
    const key = Math.floor(keyDraw * keys);
    return {
      key: keyName(key, keys),
      keyNumber: key,
      time,
      arrival: time + Math.floor(delay * 1000),
      partition,
      value: 1 + Math.floor(valueDraw * 9),
    };
  });
  return events.sort((a, b) => a.arrival - b.arrival);
}

export function keyName(key: number, keys: number): string {
  return keys <= 26 ? String.fromCharCode(97 + key) : `k${key}`;
}

/**
 * Generates a CSV file. For a SQL table, the arrival and partition columns get the special names that keep them out of
 * the row.
 */
export function generateFile(settings: GeneratorSettings, isForTable = false): Uint8Array {
  const names = fieldsOf(settings);
  const lines = generateEvents(settings).map((event) => names.map((name) => event[name]).join());
  const header = names.map((name) => (isForTable && (name === "arrival" || name === "partition") ? `_${name}` : name));
  return new TextEncoder().encode(`${[header.join(), ...lines].join("\n")}\n`);
}

/** A pipeline whose bound covers the ordinary disorder, so that what it loses are the stragglers. */
export function generatedPlan(settings: GeneratorSettings): PipelinePlan {
  const { partitions, rows, rate, disorder, quietFrom } = settings;
  const columns = fieldsOf(settings).map((name): Column => ({
    name,
    path: [name],
    types: [name === "key" ? "text" : "number"],
    hasGaps: false,
    hasFractions: false,
    variety: partitions,
    values: [...Array(partitions).keys()],
  }));
  const said = Object.entries(settings).map(([name, value]) => `${name} ${value}`);
  return {
    name: GENERATED_FILE,
    reading: { format: "csv" },
    columns,
    needsZone: false,
    staysOpen: partitions > 1 && quietFrom < 100,
    preface: `Generated with ${said.join(", ")}.`.match(/\S.{0,44}(?:, |\.$)/g)!.map((line) => line.trim()),
    table: {
      file: GENERATED_FILE,
      format: "csv",
      options: {},
      columns: [
        { path: ["key"], type: { kind: "STRING" } },
        { path: ["time"], type: { kind: "BIGINT" } },
        { path: ["value"], type: { kind: "INT" } },
      ],
      key: 0,
      time: { column: 1, spelling: "epoch-millis" },
      isTopic: partitions > 1,
    },
    choices: {
      key: 0,
      time: { columns: [1], format: "epoch-millis" },
      arrival: { columns: [2], format: "epoch-millis" },
      partition: partitions > 1 ? 4 : undefined,
      zone: "UTC",
      windowMillis: windowFor((rows * 1000) / rate, Math.min(rows, 30)),
      boundMillis: Math.ceil(disorder * 1000),
      skipBadRows: false,
    },
  };
}

function fieldsOf({ partitions }: GeneratorSettings): (keyof GeneratedEvent)[] {
  return ["key", "time", "arrival", "value", ...(partitions > 1 ? (["partition"] as const) : [])];
}
