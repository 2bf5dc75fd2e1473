import { type Choices, choiceOf } from "./choices.ts";
import { type Column, MOST_COUNTED } from "./columns.ts";
import { TIME_NAME, type TimeField } from "./time-fields.ts";

const ARRIVAL_NAME = /arriv|receiv|ingest|append|updated|processed|到达|接收|入库/i;
const PARTITION_NAME = /partition|shard|分区/i;
const KEY_NAME = /key|user|sensor|device|customer|account|host|用户|设备|传感器/i;
/** A share of the best column's coverage. A time with less coverage is proposed only if there is no other. */
const ENOUGH_COVERAGE = 0.9;

/** Change data capture wraps a table's row in fields of its own. Each list has the better choice first. */
const ENVELOPES = [
  // Debezium's source.ts_ms is when the database changed, but may be 0 in a snapshot.
  { marks: ["op", "ts_ms"], times: ["source.ts_ms", "ts_ms"], keys: ["source.table", "op"] },
  // Canal's es is when the database changed, and its ts when Canal read that.
  { marks: ["isDdl"], times: ["es", "ts"], keys: ["table", "type"] },
];

/** The choices that the preview starts with. They have no arrival time, since that would reorder the rows. */
export function proposeChoices(columns: readonly Column[], fields: readonly TimeField[], rowCount: number): Choices {
  const names = columns.map(({ name }) => name.replace(/^(value\.)?(payload\.)?/, ""));
  const envelope = ENVELOPES.find(({ marks }) => marks.every((mark) => names.includes(mark)));

  const mostCoverage = Math.max(...fields.map(({ coverage }) => coverage));
  const time = best(fields, ({ columns: [first], coverage, hasPlaceholders, isCounter }) => [
    !hasPlaceholders && coverage >= mostCoverage * ENOUGH_COVERAGE,
    ...(envelope?.times.map((name) => names[first!] === name) ?? []),
    !isCounter,
    !ARRIVAL_NAME.test(names[first!]!),
    TIME_NAME.test(names[first!]!),
  ]);

  const rest = [...columns.keys()].filter((index) => !fields.some((field) => field.columns.includes(index)));
  const partition = rest.find((index) => PARTITION_NAME.test(names[index]!) && columns[index]!.values);
  const recurs = (index: number): boolean => hasRecurringValues(columns[index]!, rowCount);
  const keys = envelope
    ? envelope.keys.map((name) => names.indexOf(name)).filter((index) => index >= 0)
    : rest.filter(
        (index) => index !== partition && canBeKey(columns[index]!) && (recurs(index) || KEY_NAME.test(names[index]!)),
      );
  const key = best(keys, (index) => {
    const { variety, hasGaps, values } = columns[index]!;
    return envelope ? [variety > 1] : [recurs(index), !hasGaps, KEY_NAME.test(names[index]!), values !== undefined];
  });
  return {
    time: time && choiceOf(time),
    zone: "UTC",
    key,
    partition,
    arrival: undefined,
    windowMillis: undefined,
    boundMillis: 0,
    skipBadRows: false,
  };
}

/** A time whose name suggests when the rows arrived, for the preview to offer. */
export function likelyArrival(
  columns: readonly Column[],
  fields: readonly TimeField[],
  { time }: Choices,
): TimeField | undefined {
  return fields.find(
    ({ columns: [first], coverage }) =>
      coverage === 1 && ARRIVAL_NAME.test(columns[first!]!.name) && !time?.columns.includes(first!),
  );
}

/** The first item with the best merits. An earlier merit outweighs all later ones. */
function best<T>(items: readonly T[], meritsOf: (item: T) => boolean[]): T | undefined {
  const scoreOf = (item: T): number => meritsOf(item).reduce((score, merit) => score * 2 + Number(merit), 0);
  return items.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** Whether a column could be a key. Measurements, flags and positions in a topic cannot. */
function canBeKey({ name, types, hasFractions, values }: Column): boolean {
  const isPlain = types.length > 0 && types.every((type) => type === "text" || type === "number");
  const isFlag = values?.every((value) => /^(true|false|null)$/i.test(String(value)));
  return isPlain && !isFlag && !hasFractions && !/^offset$/i.test(name);
}

function hasRecurringValues({ variety }: Column, rowCount: number): boolean {
  return variety > 1 && variety < Math.min(rowCount, MOST_COUNTED);
}
