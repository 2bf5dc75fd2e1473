// A logical type as plain data: what a value means, as in SQL, whatever holds it.

export type Logical = { notNull?: boolean } & (
  | { kind: "BOOLEAN" | "TINYINT" | "SMALLINT" | "INT" | "BIGINT" | "FLOAT" | "DOUBLE" | "DATE" }
  | { kind: "STRING" | "BYTES"; length?: number; isFixed?: boolean }
  | { kind: "DECIMAL"; precision: number; scale: number }
  | { kind: "TIME" | "TIMESTAMP" | "TIMESTAMP_LTZ"; precision: number }
  | { kind: "ARRAY"; element: Logical }
  | { kind: "MAP"; key: Logical; value: Logical }
  | LogicalRow
);

export interface LogicalRow {
  kind: "ROW";
  names: readonly string[];
  fields: readonly Logical[];
  notNull?: boolean;
}

/** As Flink's SQL spells it. */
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
    case "ARRAY":
      return `ARRAY<${logicalName(type.element)}>`;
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
