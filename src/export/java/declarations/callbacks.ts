// Translates a function or an object of the script to an implementation of a Java interface.
import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { baseOf } from "../analysis/inheritance.ts";
import { unwrap, type FunctionNode, isFunction } from "../analysis/script.ts";
import { convertForLibrary } from "../calls/library-arguments.ts";
import { fieldPath } from "../expressions/access.ts";
import { arrayOf } from "../expressions/collections.ts";
import { expression } from "../expressions/expressions.ts";
import { condition } from "../expressions/logic.ts";
import { isVariable, type TypeNotation } from "../library/declare.ts";
import { LIBRARY } from "../library/library.ts";
import { type Code, code, operand, Precedence } from "../output/code.ts";
import { absent } from "../output/literals.ts";
import { block, call, classBody } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import { bodyLines, markUntranslated } from "../statements/bodies.ts";
import { namesSeenFrom } from "../statements/scope.ts";
import { effect } from "../statements/statements.ts";
import { receive } from "../statements/variables.ts";
import type { Frame, Translation } from "../translation.ts";
import { annotate } from "../types/annotations.ts";
import { asIterable, convert } from "../types/conversions.ts";
import { declaredResult } from "../types/declared.ts";
import { widenEnumsInKey } from "../types/enums.ts";
import {
  type Bindings,
  bindingsOf,
  type FoundMember,
  given,
  instantiate,
  libraryClassOf,
  membersOf,
} from "../types/hierarchy.ts";
import { boxedType } from "../types/type-names.ts";
import { classOf, type Type } from "../types/type.ts";
import { remainingMembers } from "./class-bodies.ts";
import { anonymousClass, methodsOf } from "./classes.ts";
import { callFunction } from "./local-functions.ts";

/** A function that is passed by name, and not written where it is used. */
export interface Callee {
  node: ts.Node;
  arity: number;
  invoke(args: Code[]): Code;
}

export type Callable = FunctionNode | Callee;

const isCallee = (callable: Callable): callable is Callee => "invoke" in callable;

export function callableOf(t: Translation, written: ts.Expression): Callable | undefined {
  const node = unwrap(written);
  if (isFunction(node)) return node;
  const named = t.usage.functionOf(t.usage.declarationOf(node));
  if (named) {
    const arity = named.parameters.length;
    return {
      node,
      arity,
      invoke: (args) =>
        callFunction(
          t,
          node,
          named,
          args.slice(0, arity).map((arg) => () => arg),
        ),
    };
  }
  const converter = t.calls.converters.get(t.usage.libraryNameOf(node) ?? "");
  return converter && { node, arity: 1, invoke: ([arg]) => converter(t, arg!, node) };
}

/** Gives a parameter the functional interface that fits this call of it. Returns false if none fits. */
export function learnCall(t: Translation, parameter: ts.ParameterDeclaration, node: ts.CallExpression): boolean {
  const library = LIBRARY.get(`Functions.Of${node.arguments.length}`);
  if (!library || node.questionDotToken) return false;
  const type = classOf(library.name, ...library.variables.map((variable) => t.slot(parameter, variable)));
  if (t.slot(parameter).kind === "unknown") t.flows.flow(type, t.slot(parameter));
  return true;
}

/** Wraps a function parameter that the script passes on to the library, which expects one of its own interfaces. */
export function forwardedFunction(t: Translation, node: ts.Expression, value: Code): Callee | undefined {
  const arity = /^Functions\.Of(\d)$/.exec(value.type.shape.className)?.[1];
  if (arity === undefined) return undefined;
  const { args: types } = value.type.shape;
  const invoke = (args: Code[]): Code => {
    const texts = types.slice(0, -1).map((type, place) => convert(t, args[place]!, type).text);
    return code(call(`${operand(value)}.apply`, ...texts), types.at(-1)!);
  };
  return { node, arity: Number(arity), invoke };
}

/** Makes a key selector from the names or positions of fields. */
export function keyByFields(t: Translation, nodes: readonly ts.Expression[]): Callee {
  const invoke = ([record]: Code[]): Code => {
    const parts = nodes.map((node) => {
      const path = constantOf(t, node);
      if (path === undefined) throw unsupported(node);
      return { value: fieldPath(t, record!, path, node).value, node };
    });
    return parts.length === 1 ? parts[0]!.value : arrayOf(t, nodes[0]!, parts);
  };
  return { node: nodes[0]!, arity: 1, invoke };
}

export const arityOf = (callable: Callable): number =>
  isCallee(callable) ? callable.arity : callable.parameters.length;

/**
 * Finds an object with methods, or an anonymous class with no superclass. Only its use says which interface it
 * implements.
 */
export function objectWithMethods(
  t: Translation,
  written: ts.Expression,
): ts.ObjectLiteralExpression | ts.ClassExpression | undefined {
  const node = unwrap(written);
  if (ts.isObjectLiteralExpression(node)) return methodsOf(t, node).size && !baseOf(t, node) ? node : undefined;
  const made = ts.isNewExpression(node) && unwrap(node.expression);
  return made &&
    ts.isClassExpression(made) &&
    !made.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
    ? made
    : undefined;
}

export const isImplementation = (t: Translation, node: ts.Expression): boolean =>
  Boolean(callableOf(t, node) ?? objectWithMethods(t, node));

/** Returns the abstract methods that functions can implement. A source that is one function needs no `cancel`. */
export const abstractMembersOf = (t: Translation, type: Type): FoundMember[] =>
  membersOf(t, type).filter(({ member }) => member.modifier === "abstract" && member.name !== "cancel");

export function implementation(t: Translation, node: ts.Expression, type: Type): Code {
  if (!libraryClassOf(type)?.form) throw unsupported(node);
  const owner = objectWithMethods(t, node);
  if (!owner) return implementedBy(t, [callableOf(t, node)!], type);
  return anonymousClass(t, owner, type, []);
}

/** Implements a type with one function for each of its abstract methods. */
export function implementedBy(t: Translation, callables: readonly Callable[], type: Type): Code {
  const methods = abstractMembersOf(t, type);
  const [first] = callables as [Callable];
  const node = isCallee(first) ? first.node : first;
  if (methods.length !== callables.length) throw unsupported(node);
  if (libraryClassOf(type)!.form === "lambda") return lambda(t, first, methods[0]!, type);
  const members = callables.map((callable, index) => overriding(t, callable, methods[index]!));
  return code(
    classBody(`new ${boxedType(t, type)}()`, [
      ...members,
      ...remainingMembers(
        t,
        type,
        methods.map(({ member }) => member.name),
      ),
    ]),
    type,
  );
}

interface Written {
  parameters: { javaName: string; name: string }[];
  lines: string[];
  isRefused: boolean;
}

function write(
  t: Translation,
  callable: Callable,
  { member, declarer }: FoundMember,
  options: Partial<Frame>,
  isOwnUnit = true,
): Written {
  const bindings = bindingsOf(declarer);
  const fn = isCallee(callable) ? undefined : callable;
  const node = fn ?? (callable as Callee).node;
  const parameters: Written["parameters"] = [];
  const args: Code[] = [];
  const result = instantiate(member.result, bindings);
  const isVoid = result.kind === "void";
  if (member.name === "getKey") widenEnumsInKey(t, result);

  const collect = (value: Code, at: ts.Node): string[] => {
    const items = asIterable(t, value, at);
    const out = args.at(-1)!;
    t.flows.unify(items.type.item, out.type.item);
    const item = t.claimName("item");
    return [block(`for (${boxedType(t, out.type.item)} ${item} : ${items.text})`, [`${out.text}.collect(${item});`])];
  };
  const onValue = member.name.startsWith("flatMap") ? collect : undefined;
  const returning = (value: Code, at: ts.Node): string[] => {
    const text = convertForLibrary(t, value, member.result, bindings, at);
    // A lambda's result is what Java infers its type from.
    const cast =
      isVariable(member.result) && (result.kind === "mixed" || text === "null") && `(${boxedType(t, result)}) `;
    const template = member.template ?? (cast ? `${cast}$0` : undefined);
    return [
      `return ${template ? template.replace("$0", () => (value.precedence < Precedence.Unary ? `(${text})` : text)) : text};`,
    ];
  };
  const leave: Frame["leave"] = (value, isLast) => {
    if (isVoid) return [...(value ? effect(t, value, onValue) : []), ...(isLast ? [] : ["return;"])];
    if (member.result.name === "boolean") return [`return ${value ? condition(t, value).text : "false"};`];
    return returning(value ? expression(t, value, result) : absent("mayBeUndefined"), value ?? node);
  };

  const frame = t.inFrame({ ...options, leave }, () => {
    const lines = member.parameters!.flatMap(({ type: notation, name: otherName }, index) => {
      const read = (name: string): Code => given(name, notation, bindings);
      // A function's own contexts need no outer class.
      const javaName = parameterType(t, notation, bindings).replace(/^.*>\.(?=\w+$)/, "");
      const received = receive(t, fn?.parameters[index], otherName, javaName, read);
      parameters.push({ javaName, name: received.name });
      args.push(read(received.name));
      return received.lines;
    });
    t.frame.received = args;
    if (isCallee(callable)) {
      return t.withPrelude(() => {
        const value = callable.invoke(args);
        if (!isVoid) return returning(value, node);
        return onValue && value.type.kind !== "void" ? onValue(value, node) : [`${value.text};`];
      });
    }
    refuseOddFunction(callable);
    const odd = callable.parameters.find(
      (each, index) => each.dotDotDotToken || (index >= args.length && t.usage.referencesTo(each).length),
    );
    if (odd) throw unsupported(odd);
    if (isVariable(member.result)) annotate(t, callable.type, result);
    return [...lines, ...bodyLines(t, callable)];
  });

  const isRefused = frame.refusals.length > 0;
  if (isRefused && fn && t.isSettled && result.kind === "unknown") t.flows.flow(declaredResult(t, fn), result);
  if (isRefused && !isOwnUnit) t.frame.refusals.push(...frame.refusals);
  else if (isRefused) return { parameters, isRefused, lines: [`throw ${markUntranslated(t, node, frame.refusals)};`] };
  // The script's own errors have to reach its `catch` as they are.
  const passedOn = t.usage.nodes.some(ts.isCatchClause)
    ? [block("catch (RuntimeException failure)", ["throw failure;"])]
    : [];
  const wrapped = block("catch (Exception failure)", ["throw new RuntimeException(failure);"]);
  const guarded = [block("try", frame.lines), ...passedOn, wrapped].join(" ");
  return { parameters, isRefused, lines: frame.throws && !member.throws ? [guarded] : frame.lines };
}

export function refuseOddFunction(fn: FunctionNode): void {
  if (fn.asteriskToken || ts.getCombinedModifierFlags(fn) & ts.ModifierFlags.Async) throw unsupported(fn);
}

function lambda(t: Translation, callable: Callable, found: FoundMember, type: Type): Code {
  const isFlinks = libraryClassOf(type)!.from !== undefined;
  const { parameters, lines, isRefused } = write(t, callable, found, {}, isFlinks);
  // Nothing else would tell Java what a collector takes.
  const isTyped = parameters.some(({ javaName }) => javaName.startsWith("Collector<"));
  const list = parameters.map(({ javaName, name }) => (isTyped ? `${javaName} ${name}` : name));
  const head = `${list.length === 1 ? list[0] : `(${list.join(", ")})`} ->`;
  const isShort =
    lines.length === 1 &&
    (isCallee(callable) || !ts.isBlock(callable.body)) &&
    !/^(if|for|try|throw)\b/.test(lines[0]!) &&
    lines[0]!.endsWith(";");
  const text = isShort ? `${head} ${lines[0]!.replace(/^return /, "").slice(0, -1)}` : block(head, lines);
  return code(isRefused ? `(${boxedType(t, type)}) ${text}` : text, type, Precedence.Assignment);
}

export function overriding(t: Translation, callable: Callable, found: FoundMember): string {
  const { parameters, lines } = write(t, callable, found, {
    names: namesSeenFrom(t, isCallee(callable) ? callable.node : callable),
  });
  return methodText(t, found, parameters, lines);
}

function methodText(
  t: Translation,
  { member, declarer }: FoundMember,
  parameters: Written["parameters"],
  lines: readonly string[],
): string {
  const { result, name } = member;
  const javaName = result.name === "Millis" ? "long" : parameterType(t, result, bindingsOf(declarer));
  const head = call(`public ${javaName} ${name}`, ...parameters.map((each) => `${each.javaName} ${each.name}`));
  return `@Override\n${block(`${head}${member.throws ? " throws Exception" : ""}`, lines)}`;
}

/** Writes a method that Java requires and the script may leave out. */
export function omitted(t: Translation, found: FoundMember): string {
  const { member, declarer } = found;
  const parameters = member.parameters!.map(({ type, name }) => ({
    name,
    javaName: parameterType(t, type, bindingsOf(declarer)),
  }));
  const thrown = `throw new UnsupportedOperationException("The script has no ${member.name}.");`;
  return methodText(t, found, parameters, member.result.name === "void" ? [] : [thrown]);
}

export function parameterType(t: Translation, notation: TypeNotation, bindings: Bindings): string {
  const { holds, type, isIterable } = given("", notation, bindings);
  if (holds || type.kind === "void") return notation.name;
  return isIterable ? `${notation.name}<${boxedType(t, type.item)}>` : boxedType(t, type);
}
