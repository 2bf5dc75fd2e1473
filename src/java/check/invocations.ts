// What calls of methods and of constructors have in common.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { checkThrown } from "./exceptions.ts";
import { finish, prepare } from "./expressions.ts";
import { type Argument, isCompatible, type Prepared, resolve, runDeferred } from "./inference.ts";
import { isAccessible } from "./members.ts";
import {
  type Candidate,
  chooseOverload,
  type Invocation,
  parameterAt,
  roughlyConverts,
  roughlyFits,
} from "./overloads.ts";
import { bind, follow, freeVariables, InferenceVariable, instantiate, isProper, pushUndoably } from "./relations.ts";
import type { Scope } from "./scope.ts";
import type { MethodSymbol } from "./symbols.ts";
import type { Expression, Refusal } from "./tree.ts";
import { type ArrayType, erasure, substitute, type Type, typeText, type UnknownType, VOID } from "./types.ts";

export function prepareArguments(nodes: readonly ast.Expression[], scope: Scope): Argument[] {
  return nodes.map((node) => {
    const value = prepare(node, scope);
    const isVoid = value.kind !== "poly" && value.type === VOID;
    return { value: isVoid ? scope.error(node.span, javaCheckMessages.voidNotAllowed()) : value, span: node.span };
  });
}

export function callText(name: string, args: readonly Argument[]): string {
  return `${name}(${args.map(({ value }) => (value.kind === "poly" ? value.describe() : typeText(value.type))).join(",")})`;
}

export function signatureText({
  name,
  parameters,
  isVarargs,
}: Pick<MethodSymbol, "name" | "parameters" | "isVarargs">): string {
  const list = parameters.map(({ type }) => typeText(type)).join(",");
  return `${name}(${isVarargs ? list.replace(/\[\]$/, "...") : list})`;
}

/** A call that cannot be made still evaluates its target and arguments, one of which may be refused first. */
export function abandon(refusal: Refusal, target: Expression | undefined, args: readonly Argument[]): Refusal {
  const values = args.flatMap(({ value }) => {
    return value.kind !== "poly" ? value : value.probeResult ? [] : value.complete(refusal.type);
  });
  return { ...refusal, before: target ? [target, ...values] : values };
}

/** Gives a refusal if no candidate takes the arguments. There must be at least one candidate. */
export function resolveOverload(
  candidates: readonly Candidate[],
  args: readonly Argument[],
  span: Span,
  scope: Scope,
): Invocation | Refusal {
  const accessible = candidates.filter(({ method }) => isAccessible(method, scope.owner));
  const chosen = chooseOverload(accessible, args);
  const unknown = args
    .map(({ value }) => value.kind !== "poly" && value.type)
    .find((type) => type && type.kind === "unknown");
  const refuseUnknown = (): Refusal =>
    scope.refuseUnknown(span, { kind: "unknown", reason: (unknown as UnknownType).reason });
  if (chosen) {
    const { method, rivals } = chosen;
    if (rivals.length > 0 && unknown) return refuseUnknown();
    if (rivals.length > 0 && !method.library && args.every(({ value }) => value.kind !== "poly"))
      scope.report(span, javaCheckMessages.ambiguous(signatureText(method), signatureText(rivals[0]!)));
    return chosen;
  }

  const { name, owner, kind } = candidates[0]!.method;
  const written = callText(name, args);
  const signatures = accessible.map(({ method }) => signatureText(method));
  const library = candidates.find(({ method }) => method.library)?.method.owner;
  if (library)
    return scope.refuse(span, javaCheckMessages.unsupportedOverload(kind, library.simpleName, written, signatures));
  const missing = kind === "method" && (owner.missingSupertype ?? scope.owner.missingSupertype);
  if (missing) return scope.refuseUnknown(span, missing);
  const hidden = chooseOverload(candidates, args)?.method;
  if (hidden) return scope.error(span, javaCheckMessages.privateAccess(signatureText(hidden), owner.simpleName));
  const sameLength = candidates.filter(({ parameters }) => parameters.length === args.length);
  if (sameLength.length === 1) {
    const types = sameLength[0]!.parameters.map((type) => substitute(type, sameLength[0]!.bindings));
    const place = args.findIndex(({ value }, index) => !roughlyFits(value, erasure(types[index]!)));
    const wrong = args[place] && finish(args[place].value, types[place]!, args[place].span, scope);
    if (wrong?.kind === "refusal" && wrong.message.code !== "javaCheck.unknownType") return wrong;
  }
  return scope.error(span, javaCheckMessages.noSuitable(kind, written, signatures));
}

/** Finishes inference, and converts the arguments. */
export function completeArguments(
  invocation: Invocation,
  args: readonly Argument[],
  span: Span,
  scope: Scope,
): Expression[] {
  runDeferred(invocation.deferred);
  const { packsVarargs } = invocation;
  const parameters = invocation.parameters.map(resolve);
  const values = args.map((arg, place) =>
    finish(arg.value, parameterAt(parameters, place, packsVarargs), arg.span, scope),
  );
  if (!packsVarargs) return values;
  const items = values.splice(parameters.length - 1);
  return [
    ...values,
    { kind: "newArray", type: parameters.at(-1) as ArrayType, line: scope.lineOf(span), lengths: [], items },
  ];
}

/** The call waits for its target type if its result mentions type arguments that are still open. */
export function prepareInvocation(
  invocation: Invocation,
  args: readonly Argument[],
  span: Span,
  scope: Scope,
  build: (values: Expression[], type: Type) => Expression,
): Prepared {
  const { result, deferred } = invocation;
  const complete = (): Expression => build(completeArguments(invocation, args, span, scope), resolve(result));
  for (const variable of freeVariables(result))
    if (variable.unknown[0] && variable.lower.length === 0) bind(variable, variable.unknown[0]);
  if (isProper(result)) return complete();
  return {
    kind: "poly",
    describe: () => typeText(instantiate(result)),
    constrain(target, queue, isLoose) {
      for (const task of deferred) pushUndoably(queue, task);
      return isCompatible(result, target, isLoose);
    },
    roughlyFits(target) {
      const type = follow(result);
      if (!(type instanceof InferenceVariable)) return roughlyConverts(instantiate(type), target);
      return type.lower.filter(isProper).every((lower) => roughlyConverts(instantiate(lower), target));
    },
    complete,
  };
}

/** A class of the library may inherit a method here that the real one overrides with fewer exceptions. */
export function checkCallThrows(method: MethodSymbol, receiver: Type | undefined, span: Span, scope: Scope): void {
  const isCertain = !method.library || !receiver || (receiver.kind === "class" && receiver.symbol === method.owner);
  if (isCertain) for (const type of method.thrown) checkThrown(type, span, scope);
}
