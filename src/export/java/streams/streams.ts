// Which call of the script made which operator of the run.
import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { lineOf } from "../analysis/script.ts";
import { fieldPath } from "../expressions/access.ts";
import { type Code, code } from "../output/code.ts";
import type { StreamCall, Translation } from "../translation.ts";
import { annotateRecords } from "../types/annotations.ts";
import type { OutputSummary } from "../types/carried.ts";
import { widenEnumToValue } from "../types/enums.ts";
import { isA } from "../types/hierarchy.ts";
import type { Type } from "../types/type.ts";

const AGGREGATIONS = "reduce|sum|min|max|minBy|maxBy";
/** The methods that add each kind of operator. The other kinds only pass on what they are given. */
const METHODS: Record<string, RegExp> = {
  source: /^(from|read|socket|addSource)/,
  map: /^map$/,
  coMap: /^map$/,
  flatMap: /^flatMap$/,
  coFlatMap: /^flatMap$/,
  process: /^process$/,
  intervalJoin: /^process$/,
  reduce: new RegExp(`^(${AGGREGATIONS})$`),
  window: new RegExp(`^(${AGGREGATIONS}|aggregate|apply|process)$`),
};

/** Takes note of a method's result, if it is a stream. */
export function noteStream(t: Translation, node: ts.CallExpression, receiver: Code, name: string, result: Code): Code {
  if (!isA(t, result.type, "DataStream")) return result;
  const { item } = result.type;
  t.pass.streams.push({ node, name, receiver: receiver.type, item });
  if (/^(map|flatMap|process|apply|aggregate)$/.test(name)) annotateRecords(t, node.typeArguments?.at(-1), item);
  const field = /^(sum|(min|max)(By)?)$/.test(name) ? constantOf(t, node.arguments[0]!) : undefined;
  // Flink would order an enum's constants by their places, and not by their values.
  if (field !== undefined) widenEnumToValue(t, fieldPath(t, code("record", item), field, node).value.type);
  return result;
}

/** Returns the calls that may have made an operator. The run knows only its line, so there may be several. */
export function streamsOf(t: Translation, { line, kind }: OutputSummary): StreamCall[] {
  return t.pass.streams.filter(
    ({ node, name }) =>
      METHODS[kind]?.test(name) && lineOf((node.expression as ts.PropertyAccessExpression).name) === line,
  );
}

/** The type of the records on one of its outputs. */
export function itemsOf(t: Translation, { item }: StreamCall, { sideOutput }: OutputSummary): Type[] {
  if (sideOutput === undefined) return [item];
  return t.usage.nodes.flatMap((node) => {
    const isTag = ts.isNewExpression(node) && t.usage.libraryNameOf(node.expression) === "OutputTag";
    return isTag && node.arguments?.[0] && constantOf(t, node.arguments[0]) === sideOutput ? t.slot(node, "T") : [];
  });
}
