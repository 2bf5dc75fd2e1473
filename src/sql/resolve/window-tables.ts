import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { ColumnReference } from "../expressions/expression.ts";
import { notNull } from "../expressions/types.ts";
import { SqlError } from "../span.ts";
import { closestName } from "../../messages/closest-name.ts";
import type { CallSyntax, ExpressionSyntax } from "../syntax/ast.ts";
import { withUniqueNames } from "./algebra.ts";
import { Block, type QueryContext, type ResolvedQuery } from "./block.ts";
import { type Place, resolveExpression } from "./expressions.ts";
import { asSource } from "./from.ts";
import { withinLimits } from "./limits.ts";
import { resolveQuery } from "./query.ts";
import { suggestName } from "./suggestions.ts";
import { checkTimeType, defineWindow, WINDOW_BOUND } from "./windows.ts";

/** The parameters of each window table function. Only an offset may be left out. */
const PARAMETERS = new Map([
  ["TUMBLE", ["DATA", "TIMECOL", "SIZE", "OFFSET"]],
  ["HOP", ["DATA", "TIMECOL", "SLIDE", "SIZE", "OFFSET"]],
  ["CUMULATE", ["DATA", "TIMECOL", "STEP", "SIZE", "OFFSET"]],
  ["SESSION", ["DATA", "TIMECOL", "GAP"]],
]);

export function resolveWindowTable(call: CallSyntax, context: QueryContext): ResolvedQuery {
  const { name, span } = call;
  const parameters = PARAMETERS.get(name);
  if (!parameters) throw unknownTableFunction(call, context);
  const { DATA: data, TIMECOL: descriptor, OFFSET: offset, ...lengths } = bindArguments(call, parameters);
  if (data?.kind !== "table" && data?.kind !== "subquery") throw wrongArguments(call, parameters, data);
  if (descriptor?.kind !== "descriptor" || descriptor.columns.length !== 1)
    throw wrongArguments(call, parameters, descriptor);

  const query = resolveQuery(data.query, context, {});
  const { relation: input, scope } = asSource(
    query,
    undefined,
    data.query.kind === "table" ? data.query.name : undefined,
  );
  const place = { block: new Block(context, input, scope), clause: name };
  const timeSpan = descriptor.columns[0]!.span;
  const time = resolveColumn({ kind: "name", parts: descriptor.columns, span: timeSpan }, place);
  checkTimeType(time.type, name, timeSpan);
  const window = defineWindow(Object.values(lengths) as ExpressionSyntax[], offset, place, span);
  const computed = [...Object.values(lengths), offset].find((length) => length && length.kind !== "interval");
  if (computed) throw new SqlError(sqlNameMessages.computedLength(name), computed.span);
  const partitionBy = data.kind === "table" ? data.partitionBy : [];
  if (window.kind === "session") window.partitionBy = partitionBy.map((key) => resolveColumn(key, place).index);
  else if (partitionBy[0]) throw new SqlError(sqlNameMessages.partitionNotAllowed(name), partitionBy[0].span);

  const added = [
    { name: "window_start", type: WINDOW_BOUND },
    { name: "window_end", type: WINDOW_BOUND },
    { name: "window_time", type: notNull({ ...time.type, precision: 3 } as Logical) },
  ];
  const columns = withUniqueNames([...input.columns, ...added]);
  return {
    relation: withinLimits({ kind: "windowTable", input, timeColumn: time.index, timeSpan, window, columns, span }),
    names: [...query.names, ...added.map((column) => column.name)],
  };
}

function unknownTableFunction({ name, span }: CallSyntax, { catalog }: QueryContext): SqlError {
  const declared = catalog.findFunction(name, false);
  if (declared && "className" in declared)
    return new SqlError(sqlNameMessages.javaFunction(name, declared.className), span);
  const meant = closestName(name, PARAMETERS.keys());
  const advice = meant ? sqlNameMessages.didYouMean(meant) : sqlNameMessages.onlyWindowTables();
  return new SqlError(sqlNameMessages.unknownTableFunction(name, advice), span);
}

function wrongArguments(call: CallSyntax, parameters: readonly string[], culprit?: ExpressionSyntax): SqlError {
  const lengths = parameters.slice(2).map((name) => (name === "OFFSET" ? "[, offset]" : `, ${name.toLowerCase()}`));
  const form = `${call.name}(TABLE t, DESCRIPTOR(time)${lengths.join("")})`;
  return new SqlError(sqlNameMessages.windowTableArguments(form), (culprit ?? call).span);
}

/** The arguments under the names of their parameters, in the order of those. */
function bindArguments(call: CallSyntax, parameters: readonly string[]): Record<string, ExpressionSyntax | undefined> {
  const bound = Object.fromEntries<ExpressionSyntax | undefined>(parameters.map((parameter) => [parameter, undefined]));
  const isNamed = call.argNames?.some((name) => name !== undefined);
  call.args.forEach((argument, position) => {
    const given = call.argNames?.[position];
    if (isNamed && !given) throw new SqlError(sqlNameMessages.mixedArguments(), argument.span);
    if (given && !parameters.includes(given.name)) {
      throw new SqlError(
        sqlNameMessages.unknownParameter(call.name, given.name, suggestName(given.name, parameters)),
        given.span,
      );
    }
    const parameter = given?.name ?? parameters[position];
    if (parameter === undefined || bound[parameter]) throw wrongArguments(call, parameters, argument);
    bound[parameter] = argument;
  });
  if (parameters.some((parameter) => parameter !== "OFFSET" && !bound[parameter]))
    throw wrongArguments(call, parameters);
  return bound;
}

function resolveColumn(syntax: ExpressionSyntax, place: Place): ColumnReference {
  const column = syntax.kind === "name" ? resolveExpression(syntax, place) : undefined;
  if (column?.kind !== "column") throw new SqlError(sqlNameMessages.notAPlainColumn(place.clause), syntax.span);
  return column;
}
