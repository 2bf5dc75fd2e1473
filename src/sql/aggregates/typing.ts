import { sqlExpressionMessages } from "../../messages/en/sql-expression.ts";
import { sqlOperatorMessages } from "../../messages/en/sql-operator.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { AggregateCall, Expression, Literal } from "../expressions/expression.ts";
import { typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { AggregateDefinition, CallSite } from "./definition.ts";
import { AGGREGATE_FUNCTIONS } from "./functions.ts";

/** Flink has these for batch jobs only. Each comes with what to write instead. */
const BATCH_ONLY = new Map([
  ["LEAD", "LAG"],
  ["NTILE", "ROW_NUMBER"],
  ["CUME_DIST", "ROW_NUMBER"],
  ["PERCENT_RANK", "ROW_NUMBER"],
  ["APPROX_COUNT_DISTINCT", "COUNT(DISTINCT …)"],
]);

const UNMERGED = ["FIRST_VALUE", "LAST_VALUE", "JSON_ARRAYAGG"];

const NOT_DISTINGUISHABLE: Logical["kind"][] = ["ROW", "MAP", "MULTISET", "BYTES"];

export const AGGREGATE_NAMES: readonly string[] = [...AGGREGATE_FUNCTIONS.keys()].filter((name) => name !== "$SUM0");

/** Whether a name is that of an aggregate function, including the functions that need `OVER`. */
export function isAggregateName(name: string): boolean {
  return AGGREGATE_FUNCTIONS.has(name) || BATCH_ONLY.has(name);
}

export function isOverOnlyName(name: string): boolean {
  return AGGREGATE_FUNCTIONS.get(name)?.isOverOnly ?? (BATCH_ONLY.has(name) && name !== "APPROX_COUNT_DISTINCT");
}

/**
 * Flink's `HOP`, `CUMULATE` and `SESSION` merge partial results, which some functions cannot do. The table function `HOP`
 * also needs a way to retract from a `DISTINCT` call.
 */
export function checkMerging(calls: readonly AggregateCall[], window: string, retractsDistinct: boolean): void {
  for (const { name, isDistinct, span } of calls) {
    if (UNMERGED.includes(name)) throw new SqlError(sqlExpressionMessages.unmergedAggregate(name, window), span);
    if (retractsDistinct && isDistinct && ["SUM", "LISTAGG"].includes(name))
      throw new SqlError(sqlExpressionMessages.unmergedAggregate(`${name}(DISTINCT …)`, window), span);
  }
}

export interface TypedAggregate {
  /** The arguments, without the keywords that followed them. */
  args: Expression[];
  keywords: string[];
  type: Logical;
}

function isKeyword(operand: Expression): operand is Literal {
  return operand.kind === "literal" && Boolean(operand.isKeyword);
}

function accepts({ parameters, required, repeats }: AggregateDefinition, args: readonly Expression[]): boolean {
  if (args.length < (required ?? parameters.length) || (args.length > parameters.length && !repeats)) return false;
  return args.every((argument, position) => (parameters[position] ?? parameters.at(-1)!)(argument, args));
}

export function typeAggregate(
  name: string,
  operands: Expression[],
  site: CallSite,
  span: Span,
  definition = AGGREGATE_FUNCTIONS.get(name),
): TypedAggregate {
  if (!definition) throw new SqlError(sqlOperatorMessages.batchOnly(name, BATCH_ONLY.get(name)!), span);
  if (definition.isOverOnly && !site.isOver) throw new SqlError(sqlOperatorMessages.needsOver(name), span);

  const keywords = operands.filter(isKeyword).map(({ value }) => value as string);
  const stray = keywords.find((keyword) => !definition.keywords?.includes(keyword));
  if (stray) throw new SqlError(sqlOperatorMessages.strayKeyword(name, stray), span);

  const given = operands.filter((operand) => !isKeyword(operand));
  if (!accepts(definition, given)) {
    const types = given.map(({ type }) => typeName(type));
    throw new SqlError(sqlOperatorMessages.wrongArguments(`${name}(${types.join(", ")})`, definition.signature), span);
  }
  const lone = given.length === 1 ? given[0]! : undefined;
  if (site.isDistinct && lone && NOT_DISTINGUISHABLE.includes(lone.type.kind))
    throw new SqlError(sqlOperatorMessages.distinctType(lone.type.kind), lone.span);
  const args = definition.convert?.(given) ?? given;
  const types = args.map(({ type }) => type);
  return { args, keywords, type: definition.type(types, site) };
}
