import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import type { Message } from "../../messages/message.ts";
import { logicalName } from "../../types/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { type Span, SqlError } from "../span.ts";
import type { TableDefinition } from "../table.ts";
import type { PlanColumn, PlanNode, TimeColumn } from "./plan-node.ts";

type Loss = NonNullable<PlanColumn["lost"]>;

export function isProcessingTime(expression: Expression): boolean {
  return expression.kind === "call" && expression.name === "PROCTIME";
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
  return { name, type, lost: clock ? { by, span } : lost };
}

/** `user` is what needs the time attribute, in SQL's words. */
export function timeColumnOf(input: Pick<PlanNode, "columns">, column: number, user: string, span: Span): TimeColumn {
  const found = input.columns[column]!;
  const { name, type, clock } = found;
  if (clock) return { column, clock, isLocalZoned: type.kind === "TIMESTAMP_LTZ" };
  throw new SqlError(sqlPlanMessages.notATimeAttribute(user, name, whyNoTimeAttribute(found)), span);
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
