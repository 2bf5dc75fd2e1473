import { type Column, MOST_COUNTED } from "./columns.ts";
import { TIME_NAME, type TimeField } from "./time-fields.ts";

export interface TimeChoice {
  columns: number[];
  /** Undefined while the user has yet to say which of several is meant. */
  format: string | undefined;
}

/** What the pipeline for a file is to do. Columns are given by their indexes. */
export interface Choices {
  time: TimeChoice | undefined;
  /** Of times that name none. */
  zone: string;
  key: number | undefined;
  partition: number | undefined;
  arrival: TimeChoice | undefined;
  /** Undefined leaves it to the span of the times. */
  windowMillis: number | undefined;
  boundMillis: number;
  skipBadRows: boolean;
}

const ARRIVAL_NAME = /arriv|receiv|ingest|append|updated|processed|到达|接收|入库/i;
const PARTITION_NAME = /partition|shard|分区/i;
const KEY_NAME = /key|user|sensor|device|customer|account|host|用户|设备|传感器/i;

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
export const WINDOW_SIZES = [
  ...[1, 10, 100],
  ...[1, 5, 10, 30].map((count) => count * SECOND),
  ...[1, 5, 15].map((count) => count * MINUTE),
  ...[1, 6].map((count) => count * HOUR),
  ...[1, 7, 30, 365].map((count) => count * DAY),
];

export function choiceOf({ columns, formats }: TimeField): TimeChoice {
  return { columns, format: formats.length === 1 ? formats[0] : undefined };
}

export function proposeChoices(columns: readonly Column[], fields: readonly TimeField[], rowCount: number): Choices {
  const nameOf = (field: TimeField): string => columns[field.columns[0]!]!.name;
  const others = fields.filter((field) => !ARRIVAL_NAME.test(nameOf(field)));
  const time = others.find((field) => TIME_NAME.test(nameOf(field))) ?? others[0] ?? fields[0];
  const arrival = fields.find((field) => field !== time && !others.includes(field));

  const rest = [...columns.keys()].filter((index) => !fields.some((field) => field.columns.includes(index)));
  const partition = rest.find((index) => PARTITION_NAME.test(columns[index]!.name) && columns[index]!.values);
  const keys = rest.filter((index) => index !== partition && keyScore(columns[index]!, rowCount) > 0);
  const [key] = keys.sort((a, b) => keyScore(columns[b]!, rowCount) - keyScore(columns[a]!, rowCount));
  return {
    time: time && choiceOf(time),
    zone: "UTC",
    key,
    partition,
    arrival: arrival && choiceOf(arrival),
    windowMillis: undefined,
    boundMillis: 0,
    skipBadRows: false,
  };
}

/** A key has values that recur, and is no measurement. */
function keyScore({ name, types, hasFractions, hasGaps, variety }: Column, rowCount: number): number {
  if (hasFractions || types.length === 0 || types.includes("object")) return 0;
  const isNamed = KEY_NAME.test(name);
  const recurs = variety > 1 && variety < Math.min(rowCount, MOST_COUNTED);
  if (!isNamed && !recurs) return 0;
  return 1 + Number(recurs) * 4 + Number(!hasGaps) * 2 + Number(isNamed);
}

/** A size that gives a few windows for a few rows, and some dozens for many. */
export function windowFor(span: number, rowCount: number): number {
  const windows = Math.min(24, Math.max(4, rowCount / 3));
  return WINDOW_SIZES.find((size) => size * windows >= span && span > 0) ?? (span > 0 ? WINDOW_SIZES.at(-1)! : SECOND);
}
