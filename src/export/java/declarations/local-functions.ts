// The script's own functions and methods. Java has no local ones, so each becomes a method that is given what it captured.
import ts from "typescript";
import { type Element, isAbstract, overridesOf } from "../analysis/inheritance.ts";
import { commentsAbove, descendantsOf, type FunctionNode, lineOf } from "../analysis/script.ts";
import { arrayOf, partsOf } from "../expressions/collections.ts";
import { expression } from "../expressions/expressions.ts";
import { LIBRARY } from "../library/library.ts";
import { type Code, code, stored } from "../output/code.ts";
import { absent } from "../output/literals.ts";
import { block, call, identifier, unusedName } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import { bodyLines, markUntranslated } from "../statements/bodies.ts";
import { namesSeenFrom, variableOf } from "../statements/scope.ts";
import { effect } from "../statements/statements.ts";
import { orDefault, receive } from "../statements/variables.ts";
import type { Frame, Translation, Variable } from "../translation.ts";
import { annotate } from "../types/annotations.ts";
import { assign } from "../types/conversions.ts";
import { declaredResult } from "../types/declared.ts";
import { libraryClassOf } from "../types/hierarchy.ts";
import { thisOwnerOf } from "../types/own-classes.ts";
import { javaType } from "../types/type-names.ts";
import { Type } from "../types/type.ts";
import { learnCall, refuseOddFunction } from "./callbacks.ts";

/** An argument, which is translated once its parameter's type is known. */
export type Argument = ((expected: Type) => Code) & { isSpread?: boolean };

export const OBJECT_METHODS = "equals hashCode getClass clone finalize notify notifyAll wait".split(" ");
const INHERITED = new Set([
  ...["main", "toString", ...OBJECT_METHODS],
  ...[...LIBRARY.values()].flatMap(({ form, members }) => (form ? members.map(({ name }) => name) : [])),
]);

export function argumentsOf(t: Translation, nodes: readonly ts.Expression[] = []): Argument[] {
  return nodes.flatMap((node): Argument[] => {
    if (!ts.isSpreadElement(node)) return [(expected) => expression(t, node, expected)];
    return partsOf(t, node).map(({ value, isSpread }) => Object.assign(() => value, { isSpread }));
  });
}

export function pass(t: Translation, at: ts.Node, fn: FunctionNode, args: readonly Argument[]): string[] {
  // An override has all the parameters of the first method of its name.
  const { parameters } = overridesOf(t, fn)[0]!;
  if (args.length > parameters.length && !parameters.at(-1)?.dotDotDotToken) throw unsupported(at);
  return parameters.map((parameter, index) => {
    const type = t.slot(parameter);
    if (parameter.dotDotDotToken) {
      const rest = args.slice(index).map((read) => ({ value: read(new Type()), node: at, isSpread: read.isSpread }));
      return assign(t, arrayOf(t, parameter, rest, true), type);
    }
    if (args[index]?.isSpread) throw unsupported(at);
    for (const use of t.usage.referencesTo(parameter))
      if (ts.isCallExpression(use.parent) && use.parent.expression === use) learnCall(t, parameter, use.parent);
    // The caller evaluates a default value, and cannot see the other parameters.
    const { initializer } = parameter;
    if (initializer && t.usage.freeVariablesOf(initializer).some(({ parent }) => parent === parameter.parent))
      throw unsupported(initializer);
    const value = args[index]?.(type) ?? absent("mayBeUndefined");
    // A function that is only passed on gets its interface from the place where it is finally called.
    if (value.type.kind === "unknown" && libraryClassOf(type)?.form) t.flows.flow(type.present(), value.type);
    return assign(t, orDefault(t, parameter, value), type);
  });
}

function returnsValue(t: Translation, fn: FunctionNode): boolean {
  if (ts.isConstructorDeclaration(fn)) return false;
  return overridesOf(t, fn).some((each) => {
    const { flags } = t.checker.getSignatureFromDeclaration(each)!.getReturnType();
    return t.knows(each, "returnsValue") || !(flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Any | ts.TypeFlags.Never));
  });
}

/**
 * Unifies a method's types with those of the method that it overrides, and returns the parameters that it leaves out.
 */
function joinOverridden(t: Translation, fn: FunctionNode): ts.ParameterDeclaration[] {
  const [first] = overridesOf(t, fn) as [FunctionNode];
  t.flows.unify(t.slot(fn, "result"), t.slot(first, "result"));
  fn.parameters.forEach((parameter, index) => {
    const original = first.parameters[index];
    // The caller evaluates a default value, and does not know which override it calls.
    const isAlike =
      original?.initializer?.getText() === parameter.initializer?.getText() &&
      !original?.dotDotDotToken === !parameter.dotDotDotToken;
    if (original && isAlike) t.flows.unify(t.slot(parameter), t.slot(original));
    else t.frame.refusals.push(unsupported(parameter));
  });
  return first.parameters.slice(fn.parameters.length);
}

/** Returns a call of the function, with its result type. */
export function resultOf(t: Translation, fn: FunctionNode, text: string): Code {
  t.frame.throws ||= t.knows(fn, "throws");
  return returnsValue(t, fn)
    ? stored(text, t.slot(fn, "result"))
    : code(text, new Type(t.knows(fn, "isTranslated") ? "void" : "unknown"));
}

/** Chooses a name for a destructured parameter. */
function nameFor(t: Translation, type: Type): string {
  if (type.kind === "record") return javaType(t, type).replace(/^./, (first) => first.toLowerCase());
  return type.kind === "list" ? "items" : "value";
}

interface Method {
  /** The method's modifiers, and for a constructor its name. */
  modifiers: string;
  name?: string;
  captured?: readonly Variable[];
  boundary?: ts.Node;
  /** Rearranges the method's lines, while its frame is still the current one. */
  finish?: (lines: string[]) => string[];
}

export function method(
  t: Translation,
  fn: FunctionNode,
  { modifiers, name, captured = [], boundary, finish }: Method,
): string {
  const result = t.slot(fn, "result");
  const hasResult = returnsValue(t, fn);
  if (hasResult) annotate(t, fn.type, result);
  const learnResult = ({ type }: Code): string[] => {
    if (type.kind !== "unknown") t.learn(fn, "returnsValue");
    return [];
  };
  const leave: Frame["leave"] = (value, isLast) => {
    if (hasResult)
      return [`return ${assign(t, value ? expression(t, value, result) : absent("mayBeUndefined"), result)};`];
    return [...(value ? effect(t, value, learnResult) : []), ...(isLast ? [] : ["return;"])];
  };
  const parameters: string[] = [];
  const frame = t.inFrame({ names: namesSeenFrom(t, fn), boundary, leave }, () => {
    const lines = fn.parameters.flatMap((parameter) => {
      const type = t.slot(parameter);
      const received = receive(t, parameter, nameFor(t, type), javaType(t, type), (text) => stored(text, type));
      parameters.push(`${javaType(t, type)} ${received.name}`);
      return received.lines;
    });
    for (const each of joinOverridden(t, fn)) {
      const name = t.claimName(ts.isIdentifier(each.name) ? each.name.text : "unused");
      parameters.push(`${javaType(t, t.slot(each))} ${name}`);
    }
    refuseOddFunction(fn);
    if (isAbstract(fn as Element)) return [];
    const body = [...lines, ...bodyLines(t, fn)];
    return finish ? finish(body) : body;
  });
  const isRefused = frame.refusals.length > 0;
  if (!isRefused || t.isSettled) t.learn(fn, "isTranslated");
  if (isRefused && hasResult && t.isSettled && result.kind === "unknown") t.flows.flow(declaredResult(t, fn), result);
  if (frame.throws) for (const each of overridesOf(t, fn)) t.learn(each, "throws");
  const callee = name ? `${modifiers} ${hasResult ? javaType(t, result) : "void"} ${name}` : modifiers;
  const head = call(callee, ...parameters, ...captured.map((each) => `${each.javaName} ${each.name}`));
  const signature = `${head}${t.knows(fn, "throws") ? " throws Exception" : ""}`;
  if (isAbstract(fn as Element)) return `${signature};`;
  return block(signature, isRefused ? [`throw ${markUntranslated(t, fn, frame.refusals)};`] : frame.lines);
}

export function callFunction(t: Translation, at: ts.Node, fn: FunctionNode, args: readonly Argument[]): Code {
  const { lifted, liftedInto, members } = t.pass;
  const declaration = ts.isFunctionDeclaration(fn) ? fn : ts.findAncestor(fn, ts.isVariableDeclaration)!;
  const captured = t.usage
    .freeVariablesOf(fn)
    // A constant that is never read holds only options.
    .filter((each) => t.knows(each, "isRead"))
    .map((each) => variableOf(t, each, at))
    .filter(({ isStatic }) => !isStatic);
  const texts = [...pass(t, at, fn, args), ...captured.map(({ name }) => name)];
  const home = descendantsOf(ts.findAncestor(fn.parent, ts.isFunctionLike) ?? fn).some(
    ({ kind }) => kind === ts.SyntaxKind.ThisKeyword,
  )
    ? thisOwnerOf(declaration)
    : undefined;
  if (!lifted.has(fn)) {
    const isTaken = (each: string): boolean =>
      [...lifted.values()].includes(each) ||
      INHERITED.has(each) ||
      t.usage.nodes.some((node) => ts.isMethodDeclaration(node) && node.name.getText() === each);
    const own = declaration.name!.getText();
    const original = t.script.originals.get(own) ?? own;
    const family = `${original} ${lineOf(fn)}`;
    const wanted = identifier(t.isOnlyVariant(family) ? original : own);
    const name = unusedName(isTaken(wanted) ? `${wanted}Function` : wanted, isTaken);
    lifted.set(fn, name);
    const comments = commentsAbove(ts.isFunctionDeclaration(fn) ? fn : declaration.parent.parent);
    const text = [
      ...comments,
      method(t, fn, { modifiers: home ? "private" : "private static", name, captured, boundary: undefined }),
    ].join("\n");
    // Copies of a function that translate to the same Java share one method.
    const first = t.addVariant(family, `${home?.pos} ${text.replaceAll(`${name}(`, "(").replace(/\s/g, "")}`, name);
    if (first !== name) lifted.set(fn, first);
    else if (home) liftedInto.set(home, [...(liftedInto.get(home) ?? []), text]);
    else members.push(text);
  }
  return resultOf(t, fn, call(lifted.get(fn)!, ...texts));
}
