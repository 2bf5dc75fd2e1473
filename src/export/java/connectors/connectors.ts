// Connectors. Their options come from the run, so a script may compute them. Only a sink's functions are translated.
import ts from "typescript";
import { constantOf, optionsOf, valueNodeOf } from "../analysis/constants.ts";
import { lineOf } from "../analysis/script.ts";
import { checkTimestampPattern } from "../builtins/timestamp-pattern.ts";
import { expression } from "../expressions/expressions.ts";
import { type Code, code } from "../output/code.ts";
import { stringLiteral } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { UsedConnector } from "../request.ts";
import { placeholder, type Translation } from "../translation.ts";
import { annotate } from "../types/annotations.ts";
import { known } from "../types/conversions.ts";
import { classOf, type Type } from "../types/type.ts";
import { unclearConnector } from "./remarks.ts";
import { sinkOf } from "./sinks.ts";
import { sourceOf } from "./sources.ts";

const FACTORY = /^(Kafka|MySql|Mongo|Redis|Elasticsearch)(Source|Sink)\.of$/;

function usedAt(t: Translation, node: ts.CallExpression): UsedConnector {
  const [, family, role] = FACTORY.exec(t.usage.libraryNameOf(node.expression) ?? "") ?? [];
  const [connection, options] = node.arguments;
  if (!family || !connection || !options) throw unsupported(node);
  const lines = t.usage.nodes.flatMap((each) =>
    ts.isCallExpression(each) &&
    ts.isPropertyAccessExpression(each.expression) &&
    each.arguments[0] &&
    t.usage.resolve(each.arguments[0]) === node
      ? lineOf(each.expression.name)
      : [],
  );
  const constants = Array.from(optionsOf(t, options))
    .filter(([name]) => /^(topic|table|query|collection|index|command)$/.test(name))
    .map(([name, property]) => [name, constantOf(t, valueNodeOf(property))] as const)
    .concat([["connection", constantOf(t, connection)]]);
  const found = (t.request.connectors ?? []).filter(({ line = 0, json, capture }) => {
    const given = JSON.parse(json) as Record<string, unknown>;
    return (
      lines.includes(line) &&
      (capture !== undefined) === (role === "Source") &&
      String(given.system).startsWith(family.toLowerCase()) &&
      constants.every(([name, value]) => value === undefined || given[name] === value)
    );
  });
  if (new Set(found.map(({ json }) => json)).size !== 1) throw unclearConnector(node);
  return found[0]!;
}

/** Such as `KafkaSource.of(…)`. */
export function connectorCall(t: Translation, node: ts.CallExpression, path: string): Code | undefined {
  if (!FACTORY.test(path)) return undefined;
  const { json, capture } = usedAt(t, node);
  const item = t.slot(node, "item");
  const { columns } = JSON.parse(json) as { columns?: unknown };
  for (const column of Array.isArray(columns) ? columns : []) checkTimestampPattern(node, column.format);
  if (capture) return code(sourceOf(t, node, json, capture, item), classOf("ConnectorSource", item));
  annotate(t, node.typeArguments?.[0], item);
  // A refused sink keeps its class, since it gets its type only from `sinkTo`.
  const text = t.attempt(() => sinkOf(t, node, json, item), placeholder().text);
  return code(text, classOf("ConnectorSink", item));
}

/** Translates the argument of `fromSource` if it is a connector. It also returns the source's default name. */
export function connectorSource(t: Translation, node: ts.Expression, item: Type): [string, string] | undefined {
  if (t.checker.getTypeAtLocation(node).getSymbol()?.name !== "ConnectorSource") return undefined;
  const source = known(expression(t, node), node);
  const made = t.usage.resolve(node);
  if (!ts.isCallExpression(made)) throw unsupported(node);
  t.flows.unify(source.type.item, item);
  return [source.text, stringLiteral(usedAt(t, made).name)];
}
