import type { AggregateCall, ColumnReference, Expression } from "../expressions/expression.ts";
import { isTimestamp, nullable } from "../expressions/types.ts";
import type { Span } from "../span.ts";
import type { Column, TableDefinition } from "../table.ts";
import { withinLimits } from "./limits.ts";
import type { JoinType, Relation, RelationOf } from "./relation.ts";
import { INT, literal } from "./terms.ts";

// Makes relations, and works out their columns. The names of a relation's columns always differ.

/** A name that is taken gets the first free number from 0 after it, as in Flink. */
export function uniqueName(name: string, taken: ReadonlySet<string>): string {
  let unique = name;
  for (let suffix = 0; taken.has(unique); suffix++) unique = `${name}${suffix}`;
  return unique;
}

export function withUniqueNames(columns: readonly Column[]): Column[] {
  const taken = new Set<string>();
  return columns.map(({ name, type }) => {
    const unique = uniqueName(name, taken);
    taken.add(unique);
    return { name: unique, type };
  });
}

export function namesOf({ columns }: { columns: readonly Column[] }): string[] {
  return columns.map(({ name }) => name);
}

export function columnAt(relation: Relation, index: number, span: Span): ColumnReference {
  return { kind: "column", index, type: relation.columns[index]!.type, span };
}

export function allColumns(relation: Relation, span: Span): Expression[] {
  return relation.columns.map((_, index) => columnAt(relation, index, span));
}

export function positions(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, position) => first + position);
}

/** In a query, event time has a precision of 3, even if its table declares less. */
export function scan(table: TableDefinition, span: Span): Relation {
  const columns = table.columns.map(({ name, type }, position) => ({
    name,
    type: position === table.watermark?.column && isTimestamp(type) ? { ...type, precision: 3 } : type,
  }));
  return withinLimits({ kind: "scan", table, columns, span });
}

/** What a query without `FROM` reads. */
export function oneRow(span: Span): Relation {
  return { kind: "values", rows: [[literal(0, INT, span)]], columns: [{ name: "ZERO", type: INT }], span };
}

/** A column without a given name keeps the one that it had, or is named by its position. */
export function project(
  input: Relation,
  expressions: Expression[],
  span: Span,
  names: readonly string[] = [],
): Relation {
  const columns = withUniqueNames(
    expressions.map((expression, position) => ({
      name: names[position] ?? (expression.kind === "column" ? input.columns[expression.index]!.name : `$f${position}`),
      type: expression.type,
    })),
  );
  return withinLimits({ kind: "project", input, expressions, columns, span });
}

/** Like `project`, but returns the input itself if nothing would change. */
export function reshape(
  input: Relation,
  expressions: Expression[],
  span: Span,
  names: readonly string[] = [],
): Relation {
  const isKept = (expression: Expression, position: number): boolean =>
    expression.kind === "column" &&
    expression.index === position &&
    (position >= names.length || names[position] === input.columns[position]!.name);
  const isSame = expressions.length === input.columns.length && expressions.every(isKept);
  return isSame ? input : project(input, expressions, span, names);
}

export function filter(input: Relation, condition: Expression, span: Span): Relation {
  return withinLimits({ kind: "filter", input, condition, columns: input.columns, span });
}

export function join(
  type: JoinType,
  left: Relation,
  right: Relation,
  condition: Expression,
  span: Span,
): RelationOf<"join"> {
  const side = ({ columns }: Relation, isPadded: boolean): Column[] =>
    isPadded ? columns.map((column) => ({ ...column, type: nullable(column.type) })) : columns;
  const columns = withUniqueNames([
    ...side(left, type === "right" || type === "full"),
    ...(type === "semi" || type === "anti" ? [] : side(right, type === "left" || type === "full")),
  ]);
  return withinLimits({ kind: "join", type, left, right, condition, columns, span });
}

/** A column of the right input, as the condition of a join refers to it. */
export function rightColumn(left: Relation, right: Relation, index: number, span: Span): ColumnReference {
  return { ...columnAt(right, index, span), index: left.columns.length + index };
}

export function aggregate(
  input: Relation,
  keys: number[],
  calls: AggregateCall[],
  span: Span,
): RelationOf<"aggregate"> {
  const results = calls.map(({ type }, position) => ({ name: `$f${keys.length + position}`, type }));
  const columns = withUniqueNames([...keys.map((key) => input.columns[key]!), ...results]);
  return withinLimits({ kind: "aggregate", input, keys, calls, columns, span });
}

export function distinct(input: Relation, span: Span): RelationOf<"aggregate"> {
  return aggregate(input, positions(input.columns.length), [], span);
}

/** The inputs have the same types, except perhaps for `notNull`. */
export function union(inputs: Relation[], span: Span): Relation {
  if (inputs.length === 1) return inputs[0]!;
  const columns = inputs[0]!.columns.map(({ name, type }, index) => ({
    name,
    type: inputs.every((input) => input.columns[index]!.type.notNull) ? type : nullable(type),
  }));
  return withinLimits({ kind: "union", inputs, columns, span });
}
