import { positionalNames } from "../../../../types/model/logical.ts";
import { Row } from "../../../../types/rows/row.ts";
import { ROW_KINDS } from "../../../../types/rows/row-base.ts";
import { Code } from "../../../../types/code-generation.ts";
import { cast } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { hashMapOf } from "../../util/hash-map.ts";
import { entriesOf } from "../../util/map.ts";
import { illegalArgument } from "../exceptions.ts";
import { JAVA_ROW_KINDS, JavaRow } from "./row.ts";
import { type JavaTuple, TUPLE_CLASSES, TUPLE_FIELDS, TUPLE_PACKAGE } from "./tuple.ts";
import { CompositeType, type Converters, orNull, type TypeInfo } from "./type-info.ts";

/** A class of the user's that extends a tuple and adds no field. */
export interface TupleSubclass {
  name: string;
  create(): unknown;
}

function tupleConverters(fields: readonly TypeInfo[], className: string, subclass?: TupleSubclass): Converters {
  const code = new Code();
  const Made = code.refer(TUPLE_CLASSES[fields.length]);
  const read = fields.map(({ toJava }, position) => `${code.refer(toJava)}(value[${position}])`);
  const written = fields.map(({ toEngine }, position) => `${code.refer(toEngine)}(value.f${position})`);
  const made = subclass
    ? `Object.assign(${code.refer(subclass)}.create(), { ${read.map((field, position) => `f${position}: ${field}`).join()} })`
    : `new ${Made}(${read.join()})`;
  return {
    physical: { kind: "tuple", fields: fields.map(({ physical }) => physical) },
    toJava: code.compile(`(value) => value === null ? null : ${made}`),
    toEngine: code.compile(
      `(value) => value instanceof ${Made} ? [${written.join()}] : ${code.refer(cast)}(value, ${code.refer(className)})`,
    ),
  };
}

export class TupleType extends CompositeType {
  readonly names: readonly string[];

  constructor(
    readonly fields: readonly TypeInfo[],
    subclass?: TupleSubclass,
  ) {
    const arity = fields.length;
    if (!TUPLE_CLASSES[arity]) throw illegalArgument(`The tuple arity must be in [0, ${TUPLE_FIELDS.length}].`);
    const className = `${TUPLE_PACKAGE}.Tuple${arity}`;
    const text = `Java Tuple${arity}${arity > 0 ? `<${fields.join(", ")}>` : ""}`;
    super(subclass?.name ?? className, text, tupleConverters(fields, className, subclass));
    this.names = TUPLE_FIELDS.slice(0, arity);
  }

  read(tuple: JavaTuple, position: number): unknown {
    return tuple[TUPLE_FIELDS[position]!];
  }

  write(tuple: JavaTuple, position: number, field: unknown): void {
    tuple[TUPLE_FIELDS[position]!] = field;
  }
}

export function tupleType(fields: readonly TypeInfo[]): TupleType {
  return new TupleType(fields);
}

const ROW = "org.apache.flink.types.Row";

function rowConverters(fields: readonly TypeInfo[], names: readonly string[], isNamed: boolean): Converters {
  const shownNames = isNamed ? names : undefined;

  // Within a chain, a name-based row stays name-based.
  function toJava(row: Row): JavaRow {
    const kind = JAVA_ROW_KINDS[row.kind];
    const values = fields.map((field, position) => field.toJava(row.valueAt(position)));
    if (!row.isNameBased) return new JavaRow(kind, values, names);
    const entries = values.flatMap((value, position): [unknown, unknown][] =>
      value === null ? [] : [[names[position], value]],
    );
    return new JavaRow(kind, [], null, hashMapOf(entries));
  }

  function valuesOf(row: JavaRow): unknown[] {
    const { byName } = row;
    const unknown = byName && entriesOf(byName).find(([name]) => !names.includes(name as string));
    if (unknown) {
      const known = `Supported names are: [${names.join(", ")}]`;
      throw exception(
        "RuntimeException",
        `Unknown field name '${String(unknown[0])}' for mapping to a row position. ${known}`,
      );
    }
    if (byName) return names.map((name) => byName.get(name));
    if (row.fields.length === fields.length) return row.fields;
    const problem = `Row arity of from (${row.fields.length}) does not match this serializer's field length (${fields.length}).`;
    throw exception("RuntimeException", problem);
  }

  function toEngine(given: unknown): Row {
    const row = cast<JavaRow>(given, ROW);
    const values = valuesOf(row).map((value, position) => fields[position]!.toEngine(value));
    return Row.from(ROW_KINDS[row.kind.position]!, values, row.byName ? names : shownNames, row.byName !== null);
  }

  const physical = { kind: "row", fields: fields.map((field) => field.physical), names: shownNames } as const;
  return { physical, toJava: orNull(toJava), toEngine: orNull(toEngine) };
}

export class RowType extends CompositeType {
  readonly names: readonly string[];

  constructor(
    readonly fields: readonly TypeInfo[],
    givenNames?: readonly string[],
  ) {
    const names = givenNames ?? positionalNames(fields.length);
    if (names.length !== fields.length) throw illegalArgument("Number of field types and names is different.");
    if (new Set(names).size < names.length) throw illegalArgument("Field names are not unique.");
    const parts = fields.map((field, position) => `${names[position]}: ${field}`);
    super(
      ROW,
      parts.length > 0 ? `Row(${parts.join(", ")})` : "Row",
      rowConverters(fields, names, givenNames !== undefined),
    );
    this.names = names;
  }

  /** Flink does not compare the names. */
  override equals(other: unknown): boolean {
    return other instanceof RowType && other.fields.join() === this.fields.join();
  }

  read(row: JavaRow, position: number): unknown {
    return row.getField(position);
  }

  write(row: JavaRow, position: number, field: unknown): void {
    row.setField(position, field);
  }
}

export function rowType(fields: readonly TypeInfo[], names?: readonly string[]): RowType {
  return new RowType(fields, names);
}
