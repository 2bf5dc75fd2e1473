import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { logicalName } from "../../types/model/logical.ts";
import { isDeterministic } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import { type Span, SqlError } from "../span.ts";
import type { Column } from "../table.ts";
import { pinnedValue } from "./constant-keys.ts";
import { changesOfAll, createNode, distinctClauses } from "./nodes.ts";
import type { PlanColumn, PlanNode, PlanNodeOf } from "./plan-node.ts";
import {
  columnsIn,
  conjunctionOf,
  conjunctsOf,
  positionsOf,
  referenceTo,
  staysSmall,
  substitute,
  UNWRITTEN,
} from "./rewriting.ts";
import { isProcessingTime, timeColumnOf, typedClockIn, typedClockOf } from "./time-attributes.ts";

interface Program {
  expressions: Expression[];
  columns: PlanColumn[];
  condition?: Expression;
  clauses: Span[];
}

export function project(input: PlanNode, written: Expression[], named: readonly Column[], clause: Span): PlanNode {
  const expressions = written.map((expression) => withoutIdleCast(expression, input));
  return calc(input, {
    expressions: expressions.map((expression) =>
      expression.kind === "call" ? evaluable(expression, input) : expression,
    ),
    columns: expressions.map((expression, position) => columnOf(expression, named[position]!, input)),
    clauses: [clause],
  });
}

/**
 * Drops a cast to a column's own type, so that a window's bound stays a bound. A time attribute has a type of its own.
 */
function withoutIdleCast(expression: Expression, { columns }: PlanNode): Expression {
  const operand = expression.kind === "call" && expression.name === "CAST" ? expression.operands[0] : undefined;
  if (operand?.kind !== "column" || typedClockOf(columns[operand.index]!)) return expression;
  return logicalName(operand.type) === logicalName(expression.type) ? operand : expression;
}

export function filter(input: PlanNode, condition: Expression | undefined, clause: Span): PlanNode {
  if (!condition) return input;
  // Flink replaces a column that must equal a constant with that constant, which is then no longer a window's bound or
  // key.
  const columns = input.columns.map((column, position) =>
    column.window && pinnedValue(condition, position) ? { ...column, window: undefined } : column,
  );
  return calc(input, {
    expressions: referencesTo(input),
    columns,
    condition: evaluable(condition, input),
    clauses: [clause],
  });
}

/** Picks columns by position. */
export function select(input: PlanNode, positions: readonly number[], named?: readonly Column[]): PlanNode {
  const expressions = positions.map((position) => referenceTo(input.columns, position));
  return project(input, expressions, named ?? positions.map((position) => input.columns[position]!), UNWRITTEN);
}

export function referencesTo({ columns }: PlanNode): Expression[] {
  return positionsOf(columns).map((position) => referenceTo(columns, position));
}

/** Gives these columns, if they are of processing time, the time at which each row passes. They are then plain values. */
export function readClock(input: PlanNode, positions = positionsOf(input.columns)): PlanNode {
  const reads = (position: number): boolean =>
    positions.includes(position) && input.columns[position]!.clock === "processing";
  return calc(input, {
    expressions: referencesTo(input).map((column, position) => (reads(position) ? evaluable(column, input) : column)),
    columns: input.columns.map((column, position) => (reads(position) ? { ...column, clock: undefined } : column)),
    clauses: [],
  });
}

/** In Flink a column of processing time is empty until it is read, so rows that are compared by it are all equal. */
export function blankClock(input: PlanNode): PlanNode {
  const { columns } = input;
  const blank = (reference: Expression, position: number): Expression =>
    columns[position]!.clock === "processing"
      ? { kind: "literal", value: 0, type: reference.type, span: UNWRITTEN }
      : reference;
  return calc(input, { expressions: referencesTo(input).map(blank), columns, clauses: [] });
}

/**
 * Makes a `Calc` node with these expressions, merged into the input if that is a `Calc` too. No node is added if it
 * would change nothing.
 */
export function calc(input: PlanNode, program: Program): PlanNode {
  if (input.kind === "Calc" && canMerge(program, input)) return calc(input.inputs[0]!, merged(program, input));
  const { expressions, columns, condition, clauses } = program;
  const isIdentity =
    expressions.length === input.columns.length &&
    expressions.every((expression, position) => expression.kind === "column" && expression.index === position);
  if (!isIdentity || condition) return createNode({ kind: "Calc", inputs: [input], ...program }, changesOfAll([input]));
  // A scan may be shared, and has the names of its table.
  if (input.kind === "TableSourceScan") return input;
  return { ...input, columns, clauses: distinctClauses([...input.clauses, ...clauses]) };
}

function canMerge({ expressions, condition }: Program, below: PlanNodeOf<"Calc">): boolean {
  const all = [...expressions, ...conjunctsOf(condition)];
  const uses = columnsIn(...all);
  const isRepeated = (index: number, position: number): boolean => uses.indexOf(index) < position;
  return (
    all.every((expression) => staysSmall(expression, below.expressions)) &&
    uses.every((index, position) => !isRepeated(index, position) || isDeterministic(below.expressions[index]!))
  );
}

function merged(above: Program, below: PlanNodeOf<"Calc">): Program {
  const inline = (expression: Expression): Expression => substitute(expression, (index) => below.expressions[index]);
  const condition = conjunctionOf([...conjunctsOf(below.condition), ...conjunctsOf(above.condition).map(inline)]);
  // A filter says more of what becomes of a row than a select list does, so it stays the main clause.
  const clauses = below.condition ? [...below.clauses, ...above.clauses] : [...above.clauses, ...below.clauses];
  return { expressions: above.expressions.map(inline), columns: above.columns, condition, clauses };
}

/** Processing time is not what a column holds, but what the clock says when it is read. */
export function evaluable(expression: Expression, input: Pick<PlanNode, "columns">): Expression {
  checkWatermarkCalls(expression, input);
  return substitute(expression, (index) => {
    const { clock, type } = input.columns[index]!;
    return clock === "processing"
      ? { kind: "call", name: "PROCTIME", operands: [], type, span: expression.span }
      : undefined;
  });
}

function checkWatermarkCalls(expression: Expression, input: Pick<PlanNode, "columns">): void {
  if (expression.kind !== "call") return;
  for (const operand of expression.operands) checkWatermarkCalls(operand, input);
  if (expression.name !== "CURRENT_WATERMARK") return;
  const [time] = expression.operands;
  if (
    time?.kind !== "column" ||
    timeColumnOf(input, time.index, "CURRENT_WATERMARK", expression.span).clock !== "event"
  )
    throw new SqlError(sqlPlanMessages.needsEventTime("CURRENT_WATERMARK"), expression.span);
}

function columnOf(expression: Expression, { name, type }: Column, input: PlanNode): PlanColumn {
  if (expression.kind === "column") return { ...input.columns[expression.index]!, name, type };
  if (isProcessingTime(expression)) return { name, type, clock: "processing" };
  const sources = columnsIn(expression).map((index) => input.columns[index]!);
  if (!type.kind.startsWith("TIMESTAMP")) return { name, type };
  const lost = sources.some(({ clock }) => clock)
    ? ({ by: "expression", span: expression.span } as const)
    : sources.find((source) => source.lost)?.lost;
  return { name, type, lost: lost && { ...lost, clock: typedClockIn(expression, input.columns) } };
}
