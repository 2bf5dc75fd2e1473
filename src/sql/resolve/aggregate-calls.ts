import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { isAggregateName, typeAggregate } from "../aggregates/typing.ts";
import { evaluateConstant, isConstant } from "../expressions/compile.ts";
import type { AggregateCall, Expression } from "../expressions/expression.ts";
import { type Span, SqlError } from "../span.ts";
import type { CallSyntax } from "../syntax/ast.ts";
import { columnAt } from "./algebra.ts";
import type { Block } from "./block.ts";
import { refuseNamedArguments, resolveCondition, resolveExpression } from "./expressions.ts";
import type { Relation } from "./relation.ts";
import type { ExpressionList } from "./terms.ts";

/** An aggregate call whose arguments are not yet columns. */
export interface TypedCall extends Omit<AggregateCall, "args" | "filter"> {
  args: Expression[];
  filter?: Expression;
}

export function resolveAggregateCall(call: CallSyntax, block: Block, mayBeEmpty: boolean): TypedCall {
  const { name, span, isDistinct = false } = call;
  refuseNamedArguments(call);
  const [first] = call.args;
  const countsRows =
    name === "COUNT" && call.args.length === 1 && first?.kind === "star" && first.qualifier.length === 0;
  if (name === "COUNT" && !first) throw new SqlError(sqlNameMessages.emptyCount(), span);
  if (countsRows && isDistinct) throw new SqlError(sqlNameMessages.misplacedStar(), first.span);
  const written = countsRows ? [] : call.args.map((argument) => resolveExpression(argument, { block, clause: name }));
  const filter = call.filter && resolveCondition(call.filter, { block, clause: "FILTER" });
  const traits = { isDistinct, hasFilter: !!filter, mayBeEmpty, isOver: !!call.over };
  const definition = block.context.catalog
    .findRegistered(name, "aggregate", isAggregateName(name))
    ?.define(written, span);
  const { args, keywords, type } = typeAggregate(name, written, traits, span, definition);
  return {
    name,
    ...(definition && { definition }),
    args,
    constants: args.map((argument) =>
      isConstant(argument) ? evaluateConstant(argument, block.context.configuration.settings.zone) : undefined,
    ),
    ...(keywords.length > 0 && { keywords }),
    argTypes: args.map((argument) => argument.type),
    isDistinct,
    filter,
    type,
    span,
  };
}

/** Makes the call's arguments and its filter columns of its input. */
export function placeCall({ args, filter, ...call }: TypedCall, input: ExpressionList): AggregateCall {
  return { ...call, args: args.map((argument) => input.add(argument)), ...(filter && { filter: input.add(filter) }) };
}

/** A call that a rewrite adds, on columns that already have the types that it takes. */
export function callOn(input: Relation, name: string, args: number[], span: Span, mayBeEmpty = false): AggregateCall {
  const columns = args.map((index) => columnAt(input, index, span));
  const traits = { isDistinct: false, hasFilter: false, mayBeEmpty, isOver: name === "ROW_NUMBER" };
  const { type } = typeAggregate(name, columns, traits, span);
  const argTypes = columns.map((column) => column.type);
  return { name, args, constants: args.map(() => undefined), argTypes, isDistinct: false, type, span };
}
