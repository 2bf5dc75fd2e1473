// Translates sources. Their options for arrival times concern only the playground's clock, and are left to the replay.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { constantOf, optionsOf } from "../analysis/constants.ts";
import { hasSubclasses } from "../analysis/inheritance.ts";
import { lineOf } from "../analysis/script.ts";
import { argumentOf, convertForLibrary, passArgument } from "../calls/library-arguments.ts";
import { connectorSource } from "../connectors/connectors.ts";
import { arrayLiteral } from "../expressions/collections.ts";
import { expression } from "../expressions/expressions.ts";
import { parseType } from "../library/declare.ts";
import { type Code, code, operand } from "../output/code.ts";
import { call, indent, stringLiteral } from "../output/text.ts";
import { mixedTypes, unsupported } from "../refusal.ts";
import type { DataFile } from "../request.ts";
import type { Translation } from "../translation.ts";
import { declareItem } from "../types/annotations.ts";
import { asList, convert, known } from "../types/conversions.ts";
import { suggestName } from "../types/records.ts";
import { typeOfSamples } from "../types/samples.ts";
import { boxedType, informationOf, needsExplicitType, isErased } from "../types/type-names.ts";
import { classOf, listOf, Type } from "../types/type.ts";
import { characteristicOf, setsParallelism } from "./rewrites.ts";

const NO_WATERMARKS = "WatermarkStrategy.noWatermarks()";

/** The call on the environment, and any that must follow it. */
type Links = string[];

export function sourceCall(t: Translation, node: ts.CallExpression, environment: Code, name: string): Code | undefined {
  if (environment.type.shape.className !== "StreamExecutionEnvironment") return undefined;
  const item = t.slot(node, "item");
  const links = linksOf(t, node, name, item);
  if (!links) return undefined;
  if (characteristicOf(t) === "IngestionTime" && name !== "fromSource") {
    const interval = `${operand(environment)}.getConfig().getAutoWatermarkInterval()`;
    links.push(call(".assignTimestampsAndWatermarks", call("Watermarks.ingestion", interval)));
  }
  const isAlone = links.length === 1 && !ts.isPropertyAccessExpression(node.parent);
  const text = isAlone ? links[0] : `\n${indent(links.join("\n"))}`;
  return code(operand(environment) + text, classOf("SingleOutputStreamOperator", item));
}

function linksOf(t: Translation, node: ts.CallExpression, name: string, item: Type): Links | undefined {
  const args = node.arguments;
  const pass = (index: number, type: string): string =>
    passArgument(t, argumentOf(t, args[index]!), parseType(type), () => item);
  if (!/^(from|read|socket|addSource)/.test(name)) return undefined;
  declareItem(t, node.typeArguments?.[0], item);
  if (name === "addSource") {
    t.note(node.expression, exportMessages.sourceFunction());
    if (characteristicOf(t) === "IngestionTime" && t.usage.mentions(/^markAsTemporarilyIdle$/))
      t.note(node.expression, exportMessages.idleness());
    const link = call(".addSource", pass(0, "SourceFunction<T>"), ...(args[1] ? [pass(1, "String")] : []));
    return needsExplicitType(item) ? [link, call(".returns", informationOf(t, item))] : [link];
  }
  if (["fromData", "fromElements", "fromCollection"].includes(name)) return [collection(t, node, name, item)];
  if (name === "fromSequence") {
    const link = call(".fromSequence", pass(0, "long"), pass(1, "long"));
    t.flows.flow(new Type("long"), item);
    if (item.kind === "long" && !item.traits.isInt) return [link];
    return [
      link,
      `.map(n -> ${convert(t, code("n", new Type("long")), item).text})`,
      call(".returns", informationOf(t, item)),
    ];
  }
  if (name === "socketTextStream") {
    requireText(t, node, item);
    return [call(".socketTextStream", pass(0, "String"), pass(1, "int"), ...(args[2] ? [pass(2, "String")] : []))];
  }
  const oneReader = setsParallelism(t) ? [".setParallelism(1)"] : [];
  if (/^read(Csv|Json|JsonLines|TextFile)$/.test(name))
    return [
      call(".fromSource", fileSource(t, args[0]!, args[1], item), NO_WATERMARKS, pass(0, "String")),
      ...oneReader,
    ];
  if (name !== "fromSource") throw unsupported(node.expression);

  const [connector, ownName] = connectorSource(t, args[0]!, item) ?? [];
  if (connector)
    return [call(".fromSource", connector, pass(1, "WatermarkStrategy<T>"), args[2] ? pass(2, "String") : ownName!)];
  const topic = t.usage.resolve(args[0]!);
  if (!ts.isCallExpression(topic) || t.usage.libraryNameOf(topic.expression) !== "PartitionedSource.of")
    throw unsupported(args[0]!);
  t.note(topic, exportMessages.partitions());
  declareItem(t, topic.typeArguments?.[0], item);
  const [records, options] = topic.arguments as unknown as [ts.Expression, ts.Expression];
  const isFile = t.checker.getTypeAtLocation(records).flags & ts.TypeFlags.StringLike;
  const value = expression(t, records);
  const source = isFile
    ? fileSource(t, records, options, item)
    : call(
        "Generators.of",
        convertForLibrary(t, value, parseType("List<T>"), () => item, records),
        informationOf(t, item),
      );
  const sourceName = args[2] ? pass(2, "String") : isFile ? value.text : '"fromSource"';
  return [call(".fromSource", source, pass(1, "WatermarkStrategy<T>"), sourceName)];
}

function requireText(t: Translation, node: ts.Node, item: Type): void {
  t.flows.flow(new Type("string"), item);
  if (item.kind !== "string") throw mixedTypes(node);
}

function collection(t: Translation, node: ts.CallExpression, name: string, item: Type): string {
  const [first, second] = node.arguments;
  const isArray = (each: ts.Expression): boolean => t.checker.isArrayLikeType(t.checker.getTypeAtLocation(each));
  const isOneList =
    name === "fromCollection" ||
    (name === "fromData" &&
      first &&
      !ts.isSpreadElement(first) &&
      node.arguments.length <= 2 &&
      isArray(first) &&
      !(second && isArray(second)));
  const records = isOneList ? asList(t, expression(t, first!), first!) : arrayLiteral(t, node, node.arguments, true);
  const declared =
    isOneList &&
    second &&
    !ts.isObjectLiteralExpression(t.usage.resolve(second)) &&
    known(expression(t, second), second);
  if (declared) t.flows.unify(declared.type.item, item);
  const { text } = convert(t, records, listOf(item));
  // Flink takes the type from the first record, if there is one and its class determines the type.
  const literal = isOneList ? t.usage.resolve(first!) : undefined;
  const written = literal ? (ts.isArrayLiteralExpression(literal) ? literal.elements : []) : node.arguments;
  const isExtracted = !isErased(item) && !hasSubclasses(t, item) && written.some((each) => !ts.isSpreadElement(each));
  if (isExtracted && text.startsWith("Lists.of(")) return `.fromData${text.slice("Lists.of".length)}`;
  return call(".fromData", text, ...(isExtracted ? [] : [informationOf(t, item)]));
}

/** Returns the files that a name stood for in the run. In a function that is called twice, there may be two. */
function filesNamed(t: Translation, node: ts.Expression): DataFile[] {
  const name = constantOf(t, node);
  const statement = ts.findAncestor(node, ts.isStatement)!;
  const last = lineOf(statement, statement.end);
  const named = t.request.files.filter((each) => name === undefined || each.name === name);
  const here = named.filter(({ line = 0 }) => line >= lineOf(statement) && line <= last);
  const files = here.length || name === undefined ? here : named;
  // A file that is read twice with different options becomes two files.
  const isClear = files.every((a) =>
    files.every((b) => a.format === b.format && (a.name !== b.name || a.path === b.path)),
  );
  if (!files.length || !isClear) throw unsupported(node.parent);
  return files;
}

function pathOf(t: Translation, node: ts.Expression, files: readonly DataFile[]): string {
  if (constantOf(t, node) !== undefined) return stringLiteral(files[0]!.path);
  const name = expression(t, node).text;
  if (files.every((file) => file.name === file.path)) return name;
  const entries = [...new Map(files.map((file) => [file.name, file.path]))].map((pair) =>
    call("Map.entry", ...pair.map(stringLiteral)),
  );
  return `${call("Map.ofEntries", ...entries)}.get(${name})`;
}

function fileSource(t: Translation, node: ts.Expression, options: ts.Expression | undefined, item: Type): string {
  const check = optionsOf(t, options).get("check");
  if (check) t.note(check, exportMessages.check());
  const files = filesNamed(t, node);
  const path = call("new Path", "dataFolder", pathOf(t, node, files));
  const { format } = files[0]!;
  if (format === "text") {
    requireText(t, node, item);
    return call("Sources.lines", path);
  }
  for (const file of files) {
    t.flows.flow(
      t.slot(file, "", () => typeOfSamples(file.records, item)),
      item,
    );
    suggestName(listOf(item), file.name.replace(/^.*[/\\]|\.\w+$/g, ""));
    const [first] = file.records;
    for (const [name, field] of item.shape.fields)
      if (typeof first === "object" && first && !Object.hasOwn(first, name)) field.traits.mayBeUndefined = true;
  }
  if (item.kind !== "record" && isErased(item)) throw unsupported(node.parent);
  return call(format === "csv" ? "Sources.csv" : "Sources.json", path, `${boxedType(t, item)}.class`);
}
