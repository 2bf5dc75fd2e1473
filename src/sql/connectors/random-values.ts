import { javaHashCode } from "../../binary/java-hash.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { narrowLong } from "../../types/checks/basic-values.ts";
import { asMapType, type Logical } from "../../types/model/logical.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import { converterOf } from "../expressions/casts/convert.ts";
import { BIGINT, isNumeric, typeName, type TypeOf } from "../expressions/types.ts";
import { dateValue, timeValue } from "../expressions/values/calendar.ts";
import { withScale } from "../../jdk/decimals.ts";
import { decimalOfDouble, fitDecimal } from "../expressions/values/decimals.ts";
import { INTEGER_BITS } from "../expressions/values/integers.ts";
import { toLocalMillis } from "../../jdk/time/zones.ts";
import { SqlError } from "../span.ts";
import type { TableColumn } from "../table.ts";
import type { TableOptions } from "./options.ts";

const rangeOf = (bits: number): [bigint, bigint] => [-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits - 1) - 1n];

export const LONG_RANGE = rangeOf(64);
const LARGEST_FLOAT = 3.4028234663852886e38;
const DEFAULT_TEXT_LENGTH = 100;
const DEFAULT_COLLECTION_LENGTH = 3;
const LONGEST_TEXT = 10_000n;
/** The most elements in a collection, counted together with the collections that it is nested in. */
const MOST_ELEMENTS = 10_000;

/** The random numbers of one cell. They follow from its place alone, so they are the same in any query and after a restore. */
export class Draw {
  row = 0;
  now = 0;
  private state = 0;

  constructor(readonly zone: string) {}

  of(table: string, column: number, row: number, now: number): this {
    this.row = row;
    this.now = now;
    this.state = javaHashCode(table) + column;
    this.state = this.nextBits() ^ row;
    this.state = this.nextBits();
    return this;
  }

  /** A random number from 0 up to but not including 1. */
  fraction(): number {
    return (this.nextBits() * 2 ** 21 + (this.nextBits() >>> 11)) / 2 ** 53;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** The SplitMix generator, with MurmurHash's last step for its mixing. */
  nextBits(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }
}

export type ValueGenerator = (draw: Draw) => unknown;

/** `options` are those under `fields.NAME.`. `copies` is how many such values one cell has. */
export function randomValues(type: Logical, options: TableOptions, column: TableColumn, copies = 1): ValueGenerator {
  const generate = presentValues(type, options, column, copies);
  const nullRate = options.number("null-rate") ?? 0;
  return nullRate > 0 ? (draw) => (draw.fraction() < nullRate ? null : generate(draw)) : generate;
}

function presentValues(type: Logical, options: TableOptions, column: TableColumn, copies: number): ValueGenerator {
  if (copies > MOST_ELEMENTS)
    throw new SqlError(sqlConnectorMessages.tooManyElements(column.name, MOST_ELEMENTS), column.span);
  const length = (): number =>
    Number(options.integer("length", 0n, BigInt(MOST_ELEMENTS)) ?? DEFAULT_COLLECTION_LENGTH);
  const part = (name: string, partType: Logical): ValueGenerator =>
    randomValues(partType, options.under(`${name}.`), column, copies * (type.kind === "ROW" ? 1 : length()));
  switch (type.kind) {
    case "BOOLEAN":
      return (draw) => draw.below(2) === 1;
    case "STRING":
    case "BYTES":
      return randomTexts(type, options);
    case "FLOAT":
    case "DOUBLE":
    case "DECIMAL":
      return randomFractions(type, options);
    case "DATE":
      return ({ now, zone }) => dateValue(toLocalMillis(now, zone));
    case "TIME":
      return ({ now, zone }) => timeValue(toLocalMillis(now, zone));
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ": {
      const past = options.duration("max-past") ?? 0;
      return (draw) => draw.now - draw.below(past + 1);
    }
    case "ARRAY": {
      const [element, count] = [part("element", type.element), length()];
      return (draw) => Array.from({ length: count }, () => element(draw));
    }
    case "MAP":
    case "MULTISET": {
      const key = part(type.kind === "MAP" ? "key" : "element", asMapType(type).key);
      const value: ValueGenerator = type.kind === "MAP" ? part("value", type.value) : (draw) => draw.below(11);
      const count = length();
      return (draw) => new Map(Array.from({ length: count }, () => [key(draw), value(draw)]));
    }
    case "ROW": {
      const fields = type.fields.map((field, position) => part(type.names[position]!, field));
      return (draw) =>
        new GenericRow(
          RowKind.INSERT,
          fields.map((field) => field(draw)),
          type,
        );
    }
    case "INTERVAL_YEAR_MONTH":
      return randomIntegers([0n, 120_000n], options);
    default:
      return randomIntegers(rangeOf(INTEGER_BITS[type.kind] ?? 64), options);
  }
}

function checkOrder<T extends number | bigint>(least: T, most: T, options: TableOptions, names = ["min", "max"]): void {
  if (least <= most) return;
  const [first, last] = names as [string, string];
  const { valueSpan } = options.get(first) ?? options.get(last)!;
  throw new SqlError(sqlConnectorMessages.emptyRange(options.keyOf(first), options.keyOf(last)), valueSpan);
}

function randomIntegers(range: [bigint, bigint], options: TableOptions): ValueGenerator {
  const least = options.integer("min", ...range) ?? range[0];
  const most = options.integer("max", ...range) ?? range[1];
  checkOrder(least, most, options);
  const size = most - least + 1n;
  const [from, count] = [Number(least), Number(size)];
  if (count <= 2 ** 32 && Math.abs(from) < 2 ** 52) return (draw) => from + draw.below(count);
  return (draw) => narrowLong(least + (((BigInt(draw.nextBits()) << 32n) | BigInt(draw.nextBits())) % size));
}

function randomFractions(type: Logical, options: TableOptions): ValueGenerator {
  const largest =
    type.kind === "DECIMAL"
      ? 10 ** (type.precision - type.scale)
      : type.kind === "FLOAT"
        ? LARGEST_FLOAT
        : Number.MAX_VALUE;
  const least = Math.max(-largest, options.number("min") ?? 0);
  const most = Math.min(largest, options.number("max") ?? largest);
  checkOrder(least, most, options);
  const next = (draw: Draw): number => {
    const share = draw.fraction();
    return least * (1 - share) + most * share;
  };
  if (type.kind === "DECIMAL")
    return (draw) => fitDecimal(withScale(decimalOfDouble(next(draw)), type.scale, "down"), type);
  return type.kind === "FLOAT" ? (draw) => Math.fround(next(draw)) : next;
}

function randomTexts(
  { kind, length: declared, isFixed }: TypeOf<"STRING" | "BYTES">,
  options: TableOptions,
): ValueGenerator {
  const longest = declared !== undefined && declared < LONGEST_TEXT ? BigInt(declared) : LONGEST_TEXT;
  const given = isFixed ? undefined : options.integer("length", 1n, longest);
  const length = Number(given ?? (declared === undefined ? DEFAULT_TEXT_LENGTH : longest));
  const varies = !isFixed && options.boolean("var-len");
  return (draw) => {
    const size = varies ? 1 + draw.below(length) : length;
    if (kind === "BYTES") return Uint8Array.from({ length: size }, () => draw.nextBits());
    const words = Array.from({ length: Math.ceil(size / 8) }, () => draw.nextBits().toString(16).padStart(8, "0"));
    return words.join("").slice(0, size);
  };
}

/** Counts from `start` to `end`, both included. */
export function sequenceValues(
  { name, type, span }: TableColumn,
  options: TableOptions,
): { count: number; generate: ValueGenerator } {
  if (!isNumeric(type) && type.kind !== "STRING")
    throw new SqlError(sqlConnectorMessages.noSequence(name, typeName(type)), span);
  const [start = 0n, end = 0n] = ["start", "end"].map(
    (key) => options.require(key) && options.integer(key, ...LONG_RANGE),
  );
  checkOrder(start, end, options, ["start", "end"]);
  const convert = converterOf(BIGINT, type.kind === "STRING" ? { kind: "STRING" } : type, "UTC");
  return {
    count: Number(end - start + 1n),
    generate({ row }) {
      const value = narrowLong(start + BigInt(row));
      return convert ? convert(value as never) : value;
    },
  };
}
