// Translates calls of the members that the `library` folder declares.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import type { Message } from "../../../messages/message.ts";
import { commentsAbove, commentsAfter } from "../analysis/script.ts";
import type { Member, Parameter } from "../library/declare.ts";
import { staticMembers } from "../library/members.ts";
import { type Code, isPath, operand } from "../output/code.ts";
import { call, indent } from "../output/text.ts";
import { unsupported, untyped } from "../refusal.ts";
import { piped } from "../streams/pipelines.ts";
import type { Translation } from "../translation.ts";
import { asList, isAbsent } from "../types/conversions.ts";
import { type Bindings, bindingsOf, type FoundMember, given, libraryClassOf, membersOf } from "../types/hierarchy.ts";
import { informationOf, needsExplicitType, isErased, withTypes } from "../types/type-names.ts";
import { type Type, typesWithin } from "../types/type.ts";
import { type Argument, argumentOf, fits, passArgument } from "./library-arguments.ts";

export type Call = ts.CallExpression | ts.NewExpression;

const SHORT_CHAIN = 60;
const NOTED: Record<string, Message> = {
  "Math.random": exportMessages.random(),
  "String.localeCompare": exportMessages.collation(),
  ...Object.fromEntries(
    [
      "MapState.keys",
      "MapState.values",
      "MapState.entries",
      "BroadcastState.entries",
      "ReadOnlyBroadcastState.immutableEntries",
    ].map((name) => [name, exportMessages.mapOrder()]),
  ),
};

const parameterAt = ({ parameters }: Member, index: number): Parameter | undefined =>
  parameters![index] ?? (parameters!.at(-1)?.isRest ? parameters!.at(-1) : undefined);

interface Resolved extends FoundMember {
  bindings: Bindings;
  texts: string[];
}

function resolve(t: Translation, node: Call, candidates: readonly FoundMember[], args: readonly Argument[]): Resolved {
  const found = candidates.find(
    ({ member }) =>
      member.parameters &&
      args.length >= member.parameters.filter(({ isRest }) => !isRest).length &&
      args.every((arg, index) => parameterAt(member, index) && fits(t, arg, parameterAt(member, index)!.type)),
  );
  if (!found) {
    const unknown =
      candidates.length > 0 && args.find(({ value }) => value?.type.kind === "unknown" && !isAbsent(value));
    const name = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
    throw unknown ? untyped(unknown.node) : unsupported(name, candidates.length ? node : name);
  }
  const { member, declarer } = found;
  const bindings = bindingsOf(declarer, (variable) => t.slot(node, variable));
  const note = NOTED[`${libraryClassOf(declarer)!.name}.${member.name}`];
  if (note) t.note(node, note);
  t.frame.throws ||= member.throws;
  return {
    ...found,
    bindings,
    texts: args.map((arg, index) => passArgument(t, arg, parameterAt(member, index)!.type, bindings)),
  };
}

function fill(
  t: Translation,
  template: string,
  { bindings, texts }: Pick<Resolved, "bindings" | "texts">,
  receiver?: Code,
): string {
  const expand = (part: string): string =>
    withTypes(t, part, bindings).replace(/^( *)(.*)$/gm, (_, margin: string, line: string) => {
      const filled = line.replace(/\$(this|\d|\*)/g, (_place, which: string) => {
        if (which === "this") return part === "$this" && template !== part ? receiver!.text : operand(receiver!);
        return which === "*" ? texts.join(", ") : texts[Number(which)]!;
      });
      return filled.replace(/^(?=.)/gm, margin);
    });
  const [, callee, list] = /^([^()\n]+)\(([^()\n]*)\)$/.exec(template) ?? [];
  if (callee === undefined) return expand(template);
  return call(
    expand(callee),
    ...list!
      .split(", ")
      .filter(Boolean)
      .flatMap((part) => (part === "$*" ? texts : expand(part))),
  );
}

/** Appends a call such as `.map(…)`. In a stream's chain, each call gets a line of its own. */
function chained(node: ts.Node, receiver: Code, link: string): string {
  let whole = node;
  while (
    ts.isPropertyAccessExpression(whole.parent) ||
    (ts.isCallExpression(whole.parent) && whole.parent.expression === whole)
  )
    whole = whole.parent;
  const isOneLine =
    !`${whole.getText()}${receiver.text}${link}`.includes("\n") && receiver.text.length + link.length <= SHORT_CHAIN;
  if (!libraryClassOf(receiver.type)?.isChained || isOneLine || (isPath(receiver) && whole === node))
    return operand(receiver) + link;
  const before =
    ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression) && node.expression.expression;
  const [after, above] = before ? [commentsAfter(before), commentsAbove(before, before.end)] : [[], []];
  return `${[operand(receiver), ...after].join(" ")}\n${indent([...above, link].join("\n"))}`;
}

const holdsDouble = (key: Type): boolean => typesWithin(key).some(({ kind }) => kind === "double");

export function methodCall(
  t: Translation,
  node: ts.CallExpression,
  written: Code,
  name: string,
  args?: readonly Argument[],
): Code {
  const receiver = written.type.kind === "tuple" || written.isIterable ? asList(t, written, node) : written;
  const candidates = membersOf(t, receiver.type).filter(
    ({ member }) => member.name === name && member.modifier !== "static",
  );
  const passed = args ?? (candidates.length ? node.arguments.map((each) => argumentOf(t, each)) : []);
  const resolved = resolve(t, node, candidates, passed);
  const { member, bindings } = resolved;
  if (/^(keyBy|where)$/.test(name) && holdsDouble(bindings("K")) && t.usage.mentions(/^setParallelism$/))
    t.note(node.arguments[0]!, exportMessages.fractionalKey());
  const template = (member.modifier ? undefined : member.template) ?? `.${name}($*)`;
  const text = fill(t, template, resolved, receiver);
  const onReceiver =
    receiver.text === "this" ? text.slice(1) : (piped(t, node, receiver, text) ?? chained(node, receiver, text));
  const result = given(template.startsWith(".") ? onReceiver : text, member.result, bindings);
  return { ...result, text: result.text + typeHint(t, node, member, passed, result.type) };
}

/** Returns a call of `.returns(…)` if Flink could not extract the type. */
function typeHint(t: Translation, node: ts.Node, member: Member, args: readonly Argument[], stream: Type): string {
  if (member.result.name !== "SingleOutputStreamOperator" || member.result.args[0]!.name !== "R") return "";
  for (let link = node.parent; ts.isPropertyAccessExpression(link); link = link.parent.parent) {
    if (link.name.text === "returns") return "";
    if (!/^(name|uid|set\w+|\w+Chain(ing)?)$/.test(link.name.text)) break;
  }
  const [{ node: fn, value }] = args as [Argument];
  const { name } = member.parameters![0]!.type;
  const isObject = ts.isObjectLiteralExpression(t.usage.resolve(fn)) || ts.isNewExpression(t.usage.resolve(fn));
  const isLambda =
    ["MapFunction", "FlatMapFunction"].includes(name) && !isObject && !t.owners.has(value?.type.shape.className ?? "");
  const isNeeded =
    needsExplicitType(stream.item) || (isLambda && (name === "FlatMapFunction" || isErased(stream.item)));
  return isNeeded ? `\n${indent(call(".returns", informationOf(t, stream.item)))}` : "";
}

/** Translates a call such as `Duration.ofSeconds(5)`. A path such as `OutputTag.constructor` stands for a `new`. */
export function staticCall(t: Translation, node: Call, path: string, args?: readonly Argument[]): Code {
  const candidates = staticMembers(t, node, path);
  const resolved = resolve(
    t,
    node,
    candidates,
    args ?? (candidates.length ? [...(node.arguments ?? [])].map((each) => argumentOf(t, each)) : []),
  );
  const { member, declarer, bindings } = resolved;
  const { className, args: typeArguments } = declarer.shape;
  const callee = member.name === "constructor" ? `new ${className}${typeArguments.length ? "<>" : ""}` : path;
  return given(fill(t, member.template ?? `${callee}($*)`, resolved), member.result, bindings);
}

/** What a subclass passes to the constructor of the library's class. */
export function constructorArguments(t: Translation, node: Call, parent: Type): string[] {
  const candidates = membersOf(t, parent).filter(({ member }) => member.name === "constructor");
  const args = [...(node.arguments ?? [])].map((each) => argumentOf(t, each));
  return candidates.length || args.length ? resolve(t, node, candidates, args).texts : [];
}
