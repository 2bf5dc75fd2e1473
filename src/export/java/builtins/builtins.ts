// JavaScript's functions whose translation depends on more than the library's notation can say.
import ts from "typescript";
import { constantOf, optionsOf, valueNodeOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { argumentOf } from "../calls/library-arguments.ts";
import { methodCall, staticCall } from "../calls/library-calls.ts";
import { arrayLiteral } from "../expressions/collections.ts";
import { expression } from "../expressions/expressions.ts";
import { jsonParse, jsonStringify } from "../json/json.ts";
import { noteDroppedKeys } from "../json/readings.ts";
import { code, type Code, operand, primitive } from "../output/code.ts";
import { textLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Converter, Translation } from "../translation.ts";
import {
  asIndex,
  asList,
  asLong,
  asText,
  concatenation,
  convert,
  finite,
  hasText,
  known,
  numeric,
  printable,
  truthy,
} from "../types/conversions.ts";
import { parsedIf } from "../types/parsed.ts";
import { boxedType } from "../types/type-names.ts";
import { listOf, Type } from "../types/type.ts";
import { parsedDate, zonedFormat } from "./dates.ts";
import { extreme } from "./extremes.ts";
import { regularExpression } from "./pattern-literals.ts";
import { checkTimestampPattern } from "./timestamp-pattern.ts";

/** Functions of one value, which a script may also pass by name. */
export const CONVERTERS = new Map<string, Converter>([
  ["Number", (_, value, node) => numeric(value, node)],
  ["String", asText],
  ["Boolean", (_, value, node) => truthy(value, node)],
  ["parseFloat", (t, value, node) => primitive(call("Js.parseFloat", asText(t, value, node).text), "double")],
  ...["encodeURI", "encodeURIComponent", "decodeURI", "decodeURIComponent"].map((name): [string, Converter] => [
    name,
    (t, value, node) => code(call(`Uris.${name}`, asText(t, value, node).text), new Type("string")),
  ]),
  ["JSON.parse", (t, value, node) => jsonParse(t, value, node as ts.Expression)],
  ["isNaN", (_, value, node) => primitive(call("Double.isNaN", numeric(value, node).text), "boolean")],
  ["isFinite", (_, value, node) => primitive(call("Double.isFinite", finite(numeric(value, node)).text), "boolean")],
  [
    "Math.abs",
    (_, value, node) =>
      withNumber(value, node, (number) =>
        parsedIf([number], primitive(call("Math.abs", asLong(number).text), number.type.kind)),
      ),
  ],
  ...["floor", "ceil", "round", "trunc"].map((name): [string, Converter] => [
    `Math.${name}`,
    (_, value, node) =>
      value.type.kind === "long"
        ? numeric(value, node)
        : primitive(call(`Js.${name}`, numeric(value, node).text), "long"),
  ]),
]);

const withNumber = (value: Code, node: ts.Node, use: (number: Code) => Code): Code => use(finite(numeric(value, node)));

export function builtinCall(t: Translation, node: ts.CallExpression, path: string): Code | undefined {
  const [first, second] = node.arguments;
  const converter = CONVERTERS.get(path);
  if (converter && first && !second && path !== "JSON.parse") return converter(t, expression(t, first), first);
  if (/^Math\.(min|max)$/.test(path)) return extreme(t, node.arguments, path.slice(5));
  if (/^Math\.(min|max)\.apply$/.test(path) && second) return extreme(t, [second], path.slice(5, 8), true);
  if (path === "RegExp") return regularExpression(t, node);
  if (path === "Intl.DateTimeFormat") return zonedFormat(t, node);
  if (path === "Date.parse" && first) return parsedDate(t, node, first);
  if (path === "parseInt") return staticCall(t, node, "Number.parseInt");
  if (path === "toTimestamp" && first) return timestamp(t, first, second);
  if (path === "JSON.stringify" && first) return jsonStringify(t, node);
  if (path === "JSON.parse" && first && !second) return jsonParse(t, expression(t, first), node);
  // Unlike the global function, it does not take undefined for NaN.
  if (path === "Number.isNaN" && first && expression(t, first).type.isNullable)
    return primitive(call("Js.isNaN", expression(t, first).text), "boolean");
  if (path === "Array.isArray" && first) return isArray(known(expression(t, first), first));
  if (path === "Array.from" && first) return arrayFrom(t, node, first, second);
  if (/^console\.(log|info|debug|warn|error)$/.test(path))
    return logging(t, node, /warn|error/.test(path) ? "err" : "out");
}

function timestamp(t: Translation, node: ts.Expression, options: ts.Expression | undefined): Code {
  const value = known(expression(t, node), node);
  const [format, zone] = ["format", "zone"].map((name) => {
    const property = optionsOf(t, options).get(name);
    return property && valueNodeOf(property);
  });
  if (value.type.kind === "long" && format && constantOf(t, format) === "epoch-millis") return value;
  if (format) checkTimestampPattern(format, constantOf(t, format));
  const settings = [format ? expression(t, format).text : "Timestamps.ISO", zone ? expression(t, zone).text : '"UTC"'];
  return primitive(call("Timestamps.toTimestamp", asText(t, value, node).text, ...settings), "long");
}

function isArray(value: Code): Code {
  const isPossible = ["list", "tuple", "mixed"].includes(value.type.kind);
  return primitive(isPossible ? call("Js.isArray", value.text) : "false", "boolean");
}

function arrayFrom(
  t: Translation,
  node: ts.CallExpression,
  source: ts.Expression,
  mapper: ts.Expression | undefined,
): Code {
  const literal = unwrap(source);
  const length = ts.isObjectLiteralExpression(literal) && optionsOf(t, literal).get("length");
  const listed = (): Code => {
    const items = asList(t, expression(t, source), source);
    return items.text.startsWith("Lists.") ? items : code(call("Lists.copyOf", items.text), items.type);
  };
  const items = length
    ? code(
        call("Lists.filled", asIndex(expression(t, valueNodeOf(length)), length), "null"),
        listOf(new Type("unknown", { mayBeUndefined: true })),
      )
    : listed();
  return mapper ? methodCall(t, node, items, "map", [argumentOf(t, mapper)]) : items;
}

/** `new Array(n).fill(item)`, whose array has no meaning in Java until it is filled. */
export function filledArray(t: Translation, node: ts.CallExpression): Code | undefined {
  const { expression: callee, arguments: args } = node;
  const made = ts.isPropertyAccessExpression(callee) && callee.name.text === "fill" && unwrap(callee.expression);
  if (!made || !ts.isCallOrNewExpression(made) || t.usage.libraryNameOf(made.expression) !== "Array") return undefined;
  const [length, item] = [made.arguments?.[0], t.slot(node, "item")];
  if (!length || made.arguments?.length !== 1 || args.length !== 1) throw unsupported(node);
  const count = expression(t, length);
  if (!known(count, length).type.isNumber) throw unsupported(node);
  const texts = [asIndex(count, length), convert(t, expression(t, args[0]!), item).text];
  return code(call(`Lists.<${boxedType(t, item)}>filled`, ...texts), listOf(item));
}

/** A record is shown by its Java class's `toString`. */
function logging(t: Translation, node: ts.CallExpression, stream: string): Code {
  const parts = node.arguments.flatMap((each, index) => {
    const value = known(expression(t, each), each);
    noteDroppedKeys(t, each, value.type);
    const isScalar = hasText(value.type) && value.type.shape.args.length === 0;
    const shown = isScalar ? printable(t, value, each) : code(call("String.valueOf", value.text), new Type("string"));
    return [...(index ? [[textLiteral(" "), each] as const] : []), [shown, each] as const];
  });
  return code(call(`System.${stream}.println`, parts.length ? concatenation(t, parts).text : ""), new Type("void"));
}

export function builtinMethodCall(
  t: Translation,
  node: ts.CallExpression,
  receiver: Code,
  name: string,
): Code | undefined {
  const [first] = node.arguments;
  const { kind } = receiver.type;
  if (name === "toString" && !first && hasText(receiver.type)) return asText(t, receiver, node);
  if (t.knows(node, "isValueUsed") && /^(Set\.add|Map\.set)$/.test(`${receiver.type.shape.className}.${name}`))
    return methodCall(t, node, receiver, "with");
  if (kind !== "list" && kind !== "tuple") return undefined;
  const list = (): Code => asList(t, receiver, node);
  if (name === "push" && first) {
    const { item } = list().type;
    if (node.arguments.length === 1 && !ts.isSpreadElement(first))
      return code(call(`${operand(list())}.add`, convert(t, expression(t, first), item).text), new Type("void"));
    const added = convert(t, arrayLiteral(t, node, node.arguments, true), list().type);
    return code(call(`${operand(list())}.addAll`, added.text), new Type("void"));
  }
  const isPlain = node.arguments.length === 1 && !ts.isSpreadElement(first!);
  const items = (from: number): string =>
    convert(t, arrayLiteral(t, node, node.arguments.slice(from), true), list().type).text;
  if (name === "unshift" && !isPlain) return code(call(`${operand(list())}.addAll`, "0", items(0)), new Type("void"));
  if (name === "splice" && node.arguments.length > 2) {
    const range = node.arguments.slice(0, 2).map((each) => asIndex(expression(t, each), each));
    return code(call("Lists.splice", list().text, ...range, items(2)), list().type);
  }
  if (name === "concat" && first && !isPlain) {
    const lists = arrayLiteral(t, node, node.arguments, true);
    t.flows.flow(asList(t, code("", lists.type.item), node).type, list().type);
    return code(call("Lists.concat", list().text, call("Lists.flat", lists.text)), list().type);
  }
  if (name === "flat" && !first) {
    const inner = asList(t, code("", list().type.item), node);
    if (inner.text) throw unsupported(node);
    return code(call("Lists.flat", list().text), inner.type);
  }
  const isByText = name === "join" || (/^(sort|toSorted)$/.test(name) && !first);
  if (!isByText) return undefined;
  const { item } = list().type;
  if (!hasText(known(code("", item), node).type) || item.traits.mayBeInfinite || (name !== "join" && item.isNullable))
    throw unsupported(node);
  if (name === "join")
    return code(
      call("Lists.join", list().text, first ? asText(t, expression(t, first), first).text : '","'),
      new Type("string"),
    );
  return code(call(`Lists.${name}`, list().text, "Lists::compareAsText"), list().type);
}
