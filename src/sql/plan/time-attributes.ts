import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import type { Message } from "../../messages/message.ts";
import { logicalName } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { isTimestamp } from "../expressions/types.ts";
import type { Relation } from "../resolve/relation.ts";
import { type Span, SqlError } from "../span.ts";
import type { Column, TableDefinition } from "../table.ts";
import { lineageOf } from "./lineage.ts";
import type { Clock, PlanColumn, PlanNode, TimeColumn } from "./plan-node.ts";

type Loss = NonNullable<PlanColumn["lost"]>;

/** In Flink these give the type of their first timestamp, even if that is the type of a time attribute. */
const TYPE_KEEPING_FUNCTIONS = ["+", "-", "FLOOR", "CEIL", "CASE", "COALESCE", "IF", "IFNULL", "GREATEST", "LEAST"];

export function isProcessingTime(expression: Expression): boolean {
  return expression.kind === "call" && expression.name === "PROCTIME";
}

/** Whether a column plainly comes from `PROCTIME()`, for use before any operator is chosen. */
export function comesFromClock(relation: Relation, column: number): boolean {
  const [origin, position] = lineageOf(relation, column).at(-1)!;
  if (origin.kind === "scan") return columnsOfTable(origin.table)[position]!.clock === "processing";
  return origin.kind === "project" && isProcessingTime(origin.expressions[position]!);
}

export function columnsOfTable({ columns, watermark }: TableDefinition): PlanColumn[] {
  return columns.map((column, position): PlanColumn => {
    const { name, type } = column;
    if (position === watermark?.column) return { name, type, clock: "event" };
    return column.kind === "computed" && isProcessingTime(column.expression)
      ? { name, type, clock: "processing" }
      : { name, type };
  });
}

/** The column as an ordinary one, which remembers where it stopped being a time attribute. */
export function withoutClock(column: PlanColumn, by: Loss["by"], span: Span): PlanColumn {
  const { name, type, clock, lost } = column;
  return { name, type, lost: clock ? { by, span, clock } : lost };
}

/** `user` is what needs the time attribute, in SQL's words. */
export function timeColumnOf(input: Pick<PlanNode, "columns">, column: number, user: string, span: Span): TimeColumn {
  const found = input.columns[column]!;
  const { name, type, clock } = found;
  if (clock) return { column, clock, isLocalZoned: type.kind === "TIMESTAMP_LTZ" };
  throw new SqlError(sqlPlanMessages.notATimeAttribute(user, name, whyNoTimeAttribute(found)), span);
}

/**
 * The time column for legacy windows and `FOR SYSTEM_TIME AS OF`. Flink plans those before it works out where time
 * attributes are lost, so they accept any column that has a time attribute's type. Such rows may well be late.
 */
export function typedTimeOf({ columns }: PlanNode, column: number, user: string, span: Span): TimeColumn {
  const found = columns[column]!;
  return timeColumnOf({ columns: columns.with(column, { ...found, clock: typedClockOf(found) }) }, column, user, span);
}

/** The clock of a column that is a time attribute, or that was one and still has that type in Flink. */
export function typedClockOf({ clock, lost }: PlanColumn): Clock | undefined {
  return clock ?? lost?.clock;
}

/** Like `typedClockOf`, for a timestamp that is computed from these columns. */
export function typedClockIn(expression: Expression, columns: readonly PlanColumn[]): Clock | undefined {
  if (expression.kind === "column") return typedClockOf(columns[expression.index]!);
  if (expression.kind !== "call" || !TYPE_KEEPING_FUNCTIONS.includes(expression.name)) return undefined;
  // TIMESTAMPADD gives a plain timestamp. It has become a sum, whose interval has no text of its own.
  if (expression.name === "+" && expression.operands[1]?.span === expression.span) return undefined;
  const first = expression.operands.find(
    (operand) => isTimestamp(operand.type) && !(operand.kind === "literal" && operand.value === null),
  );
  return first && typedClockIn(first, columns);
}

/** One column of a union. The first input decides whether it is a time attribute, since Flink casts the others to its type. */
export function timeAfterUnion(columns: readonly PlanColumn[], { name, type }: Column, span: Span): PlanColumn {
  const first = columns[0]!;
  const clock = isTimestamp(type) && type.precision === 3 ? typedClockOf(first) : undefined;
  if (!clock) {
    const lost: Loss | undefined = columns.some((column) => column.clock)
      ? { by: "union", span }
      : columns.find((column) => column.lost)?.lost;
    return { name, type, lost: lost && { ...lost, clock: undefined } };
  }
  const plain = columns.filter((column) => typedClockOf(column) === clock && !column.clock);
  if (plain.length === 0 || plain.length === columns.length) return { ...first, name, type };
  throw new SqlError(sqlPlanMessages.timeOnOneSideOfUnion(name, whyNoTimeAttribute(plain[0]!)), span);
}

export function whyNoTimeAttribute({ name, type, lost }: PlanColumn): Message {
  switch (lost?.by) {
    case "expression":
      return sqlPlanMessages.lostInExpression(lost.span.line);
    case "join":
      return sqlPlanMessages.lostInJoin(lost.span.line);
    case "aggregate":
      return sqlPlanMessages.lostInAggregate(lost.span.line);
    case "union":
      return sqlPlanMessages.lostInUnion(lost.span.line);
    case "windowBound":
      return sqlPlanMessages.isWindowBound();
    case undefined:
      return type.kind.startsWith("TIMESTAMP")
        ? sqlPlanMessages.hasNoWatermark(name)
        : sqlPlanMessages.isNoTimestamp(logicalName({ ...type, notNull: false }));
  }
}
