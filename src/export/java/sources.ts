// Sources. What their options say of arrivals concerns only the playground's clock, and is left to the replay.
import ts from "typescript";
import { optionsOf } from "./builtins.ts";
import { type Code, code, operand } from "./code.ts";
import { arrayLiteral } from "./collections.ts";
import { asList, convert, known } from "./conversions.ts";
import { annotate } from "./declared.ts";
import { absent, expression } from "./expressions.ts";
import type { DataFile } from "./job.ts";
import { argumentOf, give, passArgument } from "./library-arguments.ts";
import { chained } from "./library-calls.ts";
import { parseType } from "./library/declare.ts";
import { constantOf } from "./literals.ts";
import { suggestName } from "./records.ts";
import { mixedTypes, NOTES, sourceFunction, unsupported } from "./refusal.ts";
import { characteristicOf, setsParallelism } from "./rewrites.ts";
import { typeOfSamples } from "./samples.ts";
import { boxedType, informationOf, isErased } from "./spelling.ts";
import { call, stringLiteral } from "./text.ts";
import type { Translation } from "./translation.ts";
import { classOf, listOf, Type } from "./type.ts";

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
  const type = classOf("SingleOutputStreamOperator", item);
  return links
    .slice(1)
    .reduce(
      (stream, link) => code(chained(node.parent, stream, link), type),
      code(operand(environment) + links[0], type),
    );
}

function linksOf(t: Translation, node: ts.CallExpression, name: string, item: Type): Links | undefined {
  const args = node.arguments;
  const pass = (index: number, type: string): string =>
    passArgument(t, argumentOf(t, args[index]!), parseType(type), () => item);
  if (!/^(from|read|socket|addSource)/.test(name)) return undefined;
  annotate(t, node.typeArguments?.[0], item);
  if (name === "addSource") throw sourceFunction(node.expression);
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
  if (/^read(Csv|Json|JsonLines|TextFile)$/.test(name)) {
    const file = fileNamed(t, args[0]!);
    return [
      call(".fromSource", fileSource(t, args[0]!, file, args[1], item), NO_WATERMARKS, stringLiteral(file.name)),
      ...oneReader,
    ];
  }
  if (name !== "fromSource") throw unsupported(node.expression);

  const topic = t.usage.resolve(args[0]!);
  if (!ts.isCallExpression(topic) || t.usage.libraryNameOf(topic.expression) !== "PartitionedSource.of")
    throw unsupported(args[0]!);
  t.note(topic, NOTES.partitions);
  annotate(t, topic.typeArguments?.[0], item);
  const [records, options] = topic.arguments as unknown as [ts.Expression, ts.Expression];
  const file = typeof constantOf(t, records) === "string" ? fileNamed(t, records) : undefined;
  const source = file
    ? fileSource(t, records, file, options, item)
    : call(
        "Generators.of",
        give(t, expression(t, records), parseType("List<T>"), () => item, records),
        informationOf(t, item),
      );
  return [
    call(
      ".fromSource",
      source,
      pass(1, "WatermarkStrategy<T>"),
      args[2] ? pass(2, "String") : stringLiteral(file?.name ?? "fromSource"),
    ),
  ];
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
  // Flink takes the type from the first record, if there is one and its class says it all.
  const literal = isOneList ? t.usage.resolve(first!) : undefined;
  const written = literal ? (ts.isArrayLiteralExpression(literal) ? literal.elements : []) : node.arguments;
  const isExtracted = !isErased(item) && written.some((each) => !ts.isSpreadElement(each));
  if (isExtracted && text.startsWith("Lists.of(")) return `.fromData${text.slice("Lists.of".length)}`;
  return call(".fromData", text, ...(isExtracted ? [] : [informationOf(t, item)]));
}

function fileNamed(t: Translation, node: ts.Expression): DataFile {
  const name = constantOf(t, node);
  const { file } = t.script;
  const statement = ts.findAncestor(node, ts.isStatement)!;
  const [from, to] = [statement.getStart(), statement.end].map(
    (position) => file.getLineAndCharacterOfPosition(position).line + 1,
  ) as [number, number];
  const named = t.request.files.filter((each) => each.name === name);
  const here = named.filter(({ line }) => line !== undefined && line >= from && line <= to);
  const candidates = here.length ? here : named;
  // Read twice with different options, it is two files.
  if (new Set(candidates.map(({ path }) => path)).size !== 1) throw unsupported(node.parent);
  return candidates[0]!;
}

function fileSource(
  t: Translation,
  node: ts.Expression,
  file: DataFile,
  options: ts.Expression | undefined,
  item: Type,
): string {
  const check = optionsOf(t, options).get("check");
  if (check) t.note(check, NOTES.check);
  const path = call("new Path", "dataFolder", stringLiteral(file.path));
  if (file.format === "text") {
    requireText(t, node, item);
    return call("Sources.lines", path);
  }
  const sampled = t.slot(file, "", () => typeOfSamples(file.records));
  t.flows.flow(sampled, item);
  suggestName(listOf(item), file.name.replace(/^.*[/\\]|\.\w+$/g, ""));
  const [first] = file.records;
  for (const [name, field] of item.shape.fields)
    if (typeof first === "object" && first && !Object.hasOwn(first, name))
      t.flows.flow(absent("mayBeUndefined").type, field);
  if (item.kind !== "record" && isErased(item)) throw unsupported(node.parent);
  return call(file.format === "csv" ? "Sources.csv" : "Sources.json", path, `${boxedType(t, item)}.class`);
}
