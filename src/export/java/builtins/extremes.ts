// `Math.min` and `Math.max`.
import ts from "typescript";
import { unwrap } from "../analysis/script.ts";
import { changedBy } from "../analysis/usage.ts";
import { expression } from "../expressions/expressions.ts";
import { type Code, code, operand, primitive } from "../output/code.ts";
import { call } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { asList, asLong, finite, numeric } from "../types/conversions.ts";
import { widenEnumToValue } from "../types/enums.ts";
import { Type } from "../types/type.ts";

/** Whether a list has an item for each element of a window. Such a list is never empty. */
function isOfWindow(t: Translation, written: ts.Expression): boolean {
  const node = unwrap(written);
  if (ts.isArrayLiteralExpression(node))
    return node.elements.some((each) => !ts.isSpreadElement(each) || isOfWindow(t, each.expression));
  if (ts.isCallExpression(node)) {
    const { expression: callee, arguments: args } = node;
    if (t.usage.libraryNameOf(callee) === "Array.from") return isOfWindow(t, args[0]!);
    const keepsCount = ts.isPropertyAccessExpression(callee) && /^(map|sort|toSorted)$/.test(callee.name.text);
    return keepsCount && isOfWindow(t, callee.expression);
  }
  const declaration = t.usage.declarationOf(node);
  if (!declaration || t.usage.isAssigned(declaration)) return false;
  const isChanged = ({ parent }: ts.Node): boolean =>
    ts.isPropertyAccessExpression(parent) && parent.name.text !== "sort" && changedBy(parent.parent) !== undefined;
  if (t.usage.referencesTo(declaration).some(isChanged)) return false;
  if (ts.isVariableDeclaration(declaration)) return !!declaration.initializer && isOfWindow(t, declaration.initializer);
  // Of Flink's functions, only a window function takes an Iterable, and only these can make it empty.
  const isIterable = t.pass.variables.get(declaration)?.javaName.startsWith("Iterable<") ?? false;
  return ts.isParameter(declaration) && isIterable && !t.usage.mentions(/^(evictor|coGroup)$/);
}

/** Translates the minimum or maximum of one list. An empty list gives an infinity, which any other argument beats. */
function ofList(t: Translation, node: ts.Expression, name: string, isAlone: boolean): Code {
  const list = asList(t, expression(t, node), node);
  const { item } = list.type;
  widenEnumToValue(t, item);
  const each = t.scoped(() => t.claimName("each"));
  const number = asLong(numeric(code(each, item), node));
  const numbers =
    number.text === each ? list.text : `${operand(list)}.stream().map(${each} -> ${number.text}).toList()`;
  const { kind, traits } = number.type;
  const text = call(`Lists.${name}${kind === "long" ? "Long" : ""}`, numbers);
  const mayBeInfinite = kind === "long" && (traits.mayBeInfinite || (isAlone && !isOfWindow(t, node)));
  return { ...primitive(text, kind), type: new Type(kind, { mayBeInfinite }) };
}

export function extreme(t: Translation, args: readonly ts.Expression[], name: string, isApplied = false): Code {
  if (args.length === 0) return primitive(`Double.${name === "max" ? "NEGATIVE" : "POSITIVE"}_INFINITY`, "double");
  const isAlone = isApplied || args.every(ts.isSpreadElement);
  const values = args.map((each) =>
    ts.isSpreadElement(each) || isApplied
      ? ofList(t, ts.isSpreadElement(each) ? each.expression : each, name, isAlone)
      : numeric(expression(t, each), each),
  );
  const kind = values.some(({ type }) => type.kind === "double") ? "double" : "long";
  const texts = values.map((value, index) => (kind === "double" ? finite(value) : index ? value : asLong(value)).text);
  const mayBeInfinite = kind === "long" && values.some(({ type }) => type.traits.mayBeInfinite);
  return {
    ...primitive(
      texts.reduce((a, b) => call(`Math.${name}`, a, b)),
      kind,
    ),
    type: new Type(kind, { mayBeInfinite }),
  };
}
