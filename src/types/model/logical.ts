// A logical type as plain data. As in SQL, it says what a value means, and not how it is stored.

export type Logical = { notNull?: boolean } & (
  | { kind: "BOOLEAN" | "TINYINT" | "SMALLINT" | "INT" | "BIGINT" | "FLOAT" | "DOUBLE" | "DATE" }
  | { kind: "STRING" | "BYTES"; length?: number; isFixed?: boolean }
  | { kind: "DECIMAL"; precision: number; scale: number }
  | { kind: "TIME" | "TIMESTAMP" | "TIMESTAMP_LTZ"; precision: number }
  /** The type of a bare `NULL` in SQL. */
  | { kind: "NULL" }
  /**
   * These are stored as milliseconds and as months. `unit` is the finest unit that was written, such as `HOUR`, and
   * `digits` is the precision of the first unit.
   */
  | { kind: "INTERVAL_DAY_TIME" | "INTERVAL_YEAR_MONTH"; unit?: string; digits?: number }
  | { kind: "ARRAY"; element: Logical }
  /** A `Map` from each element to how often it occurs. */
  | { kind: "MULTISET"; element: Logical }
  | { kind: "MAP"; key: Logical; value: Logical }
  | LogicalRow
);

export interface LogicalRow {
  kind: "ROW";
  names: readonly string[];
  fields: readonly Logical[];
  notNull?: boolean;
  /**
   * Set for the rows that SQL's operators exchange. Their values are not checked, since Flink enforces neither a length
   * nor `NOT NULL` there. Their timestamps keep nanoseconds.
   */
  isSql?: boolean;
}

export type LogicalMap = Extract<Logical, { kind: "MAP" }>;

/** A multiset is held as a map of counts. */
export function asMapType(type: Extract<Logical, { kind: "MAP" | "MULTISET" }>): LogicalMap {
  return type.kind === "MAP" ? type : { kind: "MAP", key: type.element, value: { kind: "INT", notNull: true } };
}

/** Returns the type's name in Flink's SQL. */
export function logicalName(type: Logical): string {
  return bareName(type) + (type.notNull ? " NOT NULL" : "");
}

function bareName(type: Logical): string {
  switch (type.kind) {
    case "STRING":
    case "BYTES":
      if (type.length === undefined) return type.kind;
      return `${type.isFixed ? "" : "VAR"}${type.kind === "STRING" ? "CHAR" : "BINARY"}(${type.length})`;
    case "DECIMAL":
      return `DECIMAL(${type.precision}, ${type.scale})`;
    case "TIME":
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return `${type.kind}(${type.precision})`;
    case "INTERVAL_DAY_TIME":
      return "INTERVAL SECOND(3)";
    case "INTERVAL_YEAR_MONTH":
      return "INTERVAL MONTH";
    case "ARRAY":
    case "MULTISET":
      return `${type.kind}<${logicalName(type.element)}>`;
    case "MAP":
      return `MAP<${logicalName(type.key)}, ${logicalName(type.value)}>`;
    case "ROW":
      return `ROW<${type.fields.map((field, position) => `\`${type.names[position]!.replaceAll("`", "``")}\` ${logicalName(field)}`).join(", ")}>`;
    default:
      return type.kind;
  }
}

const names = new WeakMap<LogicalRow, string>();

function nameOf(type: LogicalRow): string {
  return names.get(type) ?? names.set(type, bareName(type)).get(type)!;
}

export function isSameRowType(a: LogicalRow | undefined, b: LogicalRow): boolean {
  return a === b || (a !== undefined && nameOf(a) === nameOf(b));
}

export function positionalNames(arity: number): string[] {
  return Array.from({ length: arity }, (_, position) => `f${position}`);
}
