import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { COMPLETION_MARK } from "../syntax/index.ts";
import { upperBounds } from "./bounds.ts";
import { withImplicitCast } from "./conversions.ts";
import type { Argument, Prepared } from "./inference.ts";
import {
  abandon,
  callText,
  checkCallThrows,
  prepareArguments,
  prepareInvocation,
  resolveOverload,
  signatureText,
} from "./invocations.ts";
import { coreType, objectType } from "./library-symbols.ts";
import { findMethods } from "./members.ts";
import { missingMember, missingName } from "./missing.ts";
import { afterEvaluating, asValue, checkQualifier, findThis } from "./names.ts";
import { type Candidate, candidateOf } from "./overloads.ts";
import type { Scope } from "./scope.ts";
import type { MethodSymbol } from "./symbols.ts";
import type { Expression } from "./tree.ts";
import { resolveTypeArgument } from "./type-names.ts";
import { asSuper, erasure, type Type, typeText } from "./types.ts";

/** A call whose arguments are prepared. */
export interface CallSite {
  name: string;
  span: Span;
  typeArguments: readonly Type[];
  args: readonly Argument[];
  scope: Scope;
  /** Receives the method that overload resolution chose. */
  onChosen?(method: MethodSymbol): void;
}

/** What a method is looked up in. There is no value after a class's name. */
export interface Receiver {
  type: Type;
  value?: Expression;
  isSuper?: boolean;
}

export function prepareCall(node: ast.Call, scope: Scope): Prepared {
  // As in javac, the arguments come first, which decides the numbers of anonymous classes.
  const args = prepareArguments(node.arguments, scope);
  const typeArguments = node.typeArguments.map((type) => resolveTypeArgument(type, scope));
  const site: CallSite = { name: node.name, span: node.nameSpan, typeArguments, args, scope };
  const target = node.target && checkQualifier(node.target, scope);
  if (node.name === COMPLETION_MARK) scope.compilation.completion = { scope, target };
  if (!target) return callByName(site);
  if (target.kind === "type") return callMember({ type: target.type }, site);
  const value = asValue(target, node.target!, scope);
  const isSuper = node.target!.kind === "super";
  // A missing superclass has been replaced by Object, whose methods are not the ones that are meant.
  const missing =
    isSuper &&
    scope.owner.declaration.superclass &&
    scope.owner.superclass === objectType() &&
    scope.owner.missingSupertype;
  return callMember({ type: missing || value.type, value, isSuper }, site);
}

export function candidatesIn(type: Type, name: string, typeArguments: readonly Type[]): Candidate[] {
  const seen = new Set<MethodSymbol>();
  return upperBounds(type).flatMap((bound) => {
    const site = bound.kind === "array" ? objectType() : bound;
    if (site.kind !== "class") return [];
    return findMethods(site.symbol, name)
      .filter((method) => !seen.has(method) && seen.add(method))
      .map((method) => candidateOf(method, method.isStatic ? undefined : asSuper(site, method.owner), typeArguments));
  });
}

export function callMember({ type, value, isSuper }: Receiver, site: CallSite): Prepared {
  const { name, span, args, scope } = site;
  if (type.kind === "array" && name === "clone" && args.length === 0 && value)
    return { kind: "cloneArray", type, line: scope.lineOf(span), array: value };
  if (type.kind === "primitive" || type.kind === "null")
    return abandon(scope.error(span, javaCheckMessages.notDereferenceable(typeText(type))), value, args);
  const candidates = candidatesIn(type, name, site.typeArguments);
  if (candidates.length === 0)
    return abandon(missingMember("method", name, callText(name, args), upperBounds(type), span, scope), value, args);
  return invoke(candidates, site, { type, value, isSuper }, () => value);
}

function callByName(site: CallSite): Prepared {
  const { name, span, args, scope, typeArguments } = site;
  for (const entry of scope.entries()) {
    if (entry.kind !== "class") continue;
    const { type } = entry.symbol;
    const candidates = candidatesIn(type, name, typeArguments);
    if (candidates.length > 0)
      return invoke(candidates, site, { type }, () => findThis(scope, span, (each) => each === type.symbol));
  }
  const imported = scope.imports
    .staticSources(name)
    .flatMap(({ source }) => (source.kind === "unknown" ? [] : findMethods(source, name)))
    .filter((method) => method.isStatic);
  if (imported.length === 0)
    return abandon(missingName("method", name, span, scope, callText(name, args)), undefined, args);
  const candidates = [...new Set(imported)].map((method) => candidateOf(method, undefined, typeArguments));
  return invoke(candidates, site, { type: imported[0]!.owner.type }, () => undefined);
}

function invoke(
  candidates: Candidate[],
  site: CallSite,
  receiver: Receiver,
  findTarget: () => Expression | undefined,
): Prepared {
  const { span, args, scope } = site;
  const { value, isSuper = false } = receiver;
  const invocation = resolveOverload(candidates, args, span, scope);
  if ("kind" in invocation) return abandon(invocation, value, args);
  const { method } = invocation;
  site.onChosen?.(method);
  const target = method.isStatic ? undefined : findTarget();
  if (!method.isStatic && !target)
    return abandon(scope.error(span, javaCheckMessages.staticContext("method", signatureText(method))), value, args);
  if (isSuper && method.isAbstract && !method.library)
    scope.report(span, javaCheckMessages.abstractSuper(signatureText(method)));
  checkCallThrows(method, target?.type, span, scope);
  return prepareInvocation(invocation, args, span, scope, (values, result) => {
    const isGetClass = method.name === "getClass" && values.length === 0 && !method.isStatic;
    const type = isGetClass ? coreType("java.lang.Class", { kind: "wildcard", upper: erasure(receiver.type) }) : result;
    const line = scope.lineOf(span);
    const call: Expression = { kind: "call", type, line, method, target, isSuper: isSuper && !!target, args: values };
    const checked = withImplicitCast(call, method.result);
    return method.isStatic && value ? afterEvaluating(value, checked) : checked;
  });
}
