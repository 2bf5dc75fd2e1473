import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { SqlError } from "../span.ts";
import type { CallSyntax, ExpressionSyntax } from "../syntax/ast.ts";
import type { Block } from "./block.ts";
import { refuseNamedArguments, resolveExpression } from "./expressions.ts";
import type { WindowDefinition, WindowProperty } from "./relation.ts";
import { findCalls } from "./syntax-tree.ts";
import { checkTimeType, defineWindow, WINDOW_BOUND } from "./windows.ts";

// The older windows, which are written in GROUP BY.

const SIGNATURES: Record<string, string[]> = {
  TUMBLE: ["time", "size"],
  HOP: ["time", "slide", "size"],
  SESSION: ["time", "gap"],
};
const PROPERTY_FUNCTION = /^(TUMBLE|HOP|SESSION)_(START|END|ROWTIME|PROCTIME)$/;

export interface GroupWindow {
  window: WindowDefinition;
  time: Expression;
  /** The properties that the query reads, each with the identity of its call. */
  properties: { property: WindowProperty; type: Logical; identity: number }[];
}

export function isGroupWindow(syntax: ExpressionSyntax): boolean {
  return syntax.kind === "call" && Object.hasOwn(SIGNATURES, syntax.name);
}

/** The name of the window that `TUMBLE_START` or a similar function belongs to. */
export function groupWindowOf({ name }: CallSyntax): string | undefined {
  return PROPERTY_FUNCTION.exec(name)?.[1];
}

export function resolveGroupWindow(call: CallSyntax, results: readonly ExpressionSyntax[], block: Block): GroupWindow {
  const { name, args, span } = call;
  const parameters = SIGNATURES[name]!;
  refuseNamedArguments(call);
  if (args.length !== parameters.length) {
    throw new SqlError(sqlNameMessages.groupWindowArguments(`${name}(${parameters.join(", ")})`), span);
  }
  block.context.configuration.checkFireDelays();
  const place = { block, clause: name };
  const time = resolveExpression(args[0]!, place);
  checkTimeType(time.type, name, args[0]!.span);
  const types: Record<WindowProperty, Logical> = {
    start: WINDOW_BOUND,
    end: WINDOW_BOUND,
    rowtime: { ...time.type, precision: 3 } as Logical,
    proctime: { kind: "TIMESTAMP_LTZ", precision: 3, notNull: true },
  };
  const readsThisWindow = (other: CallSyntax): boolean =>
    groupWindowOf(other) === name && block.identify({ ...other, name }) === block.identify(call);
  const reads = new Map(findCalls(results, readsThisWindow).map((read) => [block.identify(read), read.name]));
  const properties = [...reads].map(([identity, reader]) => {
    const property = reader.slice(name.length + 1).toLowerCase() as WindowProperty;
    return { property, type: types[property], identity };
  });
  return { window: defineWindow(args.slice(1), undefined, place, span), time, properties };
}
