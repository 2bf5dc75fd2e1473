// The inference of type arguments. Each expression is checked once, in two steps. `prepare` does all that needs no
// target type, and gives a `Poly` if the rest does. The targets then constrain its variables, the lambdas in it are
// checked as their parameters' types become known, and `complete` makes the tree.
import type { Span } from "../../messages/span.ts";
import { greatestLowerBound, leastUpperBound } from "./bounds.ts";
import { boxed, isObject } from "./library-symbols.ts";
import { limitSize } from "./limits.ts";
import {
  bind,
  follow,
  freeVariables,
  InferenceVariable,
  instantiate,
  isProper,
  isSubtype,
  widens,
} from "./relations.ts";
import type { Expression } from "./tree.ts";
import { erasure, substitute, type Type, type TypeVariable, unboxed } from "./types.ts";

/** A lambda or method reference that waits for the types of its parameters. */
export interface Deferred {
  isDone(): boolean;
  inputs(): InferenceVariable[];
  outputs(): InferenceVariable[];
  run(queue: Deferred[]): void;
}

/** An expression whose type depends on where it stands. */
export interface Poly {
  kind: "poly";
  /** Describes the expression for a message that lists arguments. */
  describe(): string;
  /** Adds the target's constraints, and returns whether the expression may fit. Boxing is allowed only if `isLoose`. */
  constrain(target: Type, queue: Deferred[], isLoose: boolean): boolean;
  /** Whether the expression may fit the target if type arguments are ignored. */
  roughlyFits(target: Type): boolean;
  complete(target: Type | undefined): Expression;
  /** The result type of a lambda or method reference, if it does not depend on a target. */
  probeResult?(): Type | undefined;
}

export type Prepared = Expression | Poly;

export interface Argument {
  value: Prepared;
  span: Span;
}

/** Adds a fresh variable for each parameter to `bindings`, which say what else their bounds may mention. */
export function freshVariables(
  parameters: readonly TypeVariable[],
  bindings: Map<TypeVariable, Type>,
): InferenceVariable[] {
  const variables = parameters.map((parameter) => new InferenceVariable(parameter));
  parameters.forEach((parameter, place) => bindings.set(parameter, variables[place]!));
  parameters.forEach(({ bound }, place) => {
    for (const part of bound.kind === "intersection" ? bound.parts : [bound])
      if (part.kind !== "unknown") isSubtype(variables[place]!, substitute(part, bindings));
  });
  return variables;
}

export function isCompatible(from: Type, given: Type, isLoose: boolean): boolean {
  const to = follow(given);
  if (from.kind === "unknown" || to.kind === "unknown") return isSubtype(from, to);
  if ((from.kind === "primitive") === (to.kind === "primitive")) return isSubtype(from, to);
  if (!isLoose) return false;
  if (to.kind !== "primitive") return isSubtype(boxed(from), to);
  const variable = follow(from);
  const bounds = variable instanceof InferenceVariable ? [...variable.lower, ...variable.upper] : [variable];
  const primitive = bounds.map((bound) => unboxed(follow(bound))).find(Boolean);
  if (primitive) return widens(primitive, to);
  return variable instanceof InferenceVariable && isSubtype(variable, boxed(to));
}

export function constrain(value: Prepared, target: Type, queue: Deferred[], isLoose: boolean): boolean {
  return value.kind === "poly" ? value.constrain(target, queue, isLoose) : isCompatible(value.type, target, isLoose);
}

/**
 * Checks the deferred lambdas: first those that need no variable decided, then those that need none that another's
 * result may decide.
 */
export function runDeferred(queue: Deferred[]): void {
  for (;;) {
    const waiting = queue.filter((each) => !each.isDone());
    if (waiting.length === 0) return;
    const isIndependent = (task: Deferred): boolean => {
      const needed = withDependencies(task.inputs());
      return waiting.every((other) => other === task || !other.outputs().some((output) => needed.includes(output)));
    };
    const next = waiting.find((task) => task.inputs().length === 0) ?? waiting.find(isIndependent) ?? waiting[0]!;
    next.run(queue);
  }
}

function withDependencies(variables: InferenceVariable[]): InferenceVariable[] {
  for (const variable of variables) {
    for (const bound of variable.lower) freeVariables(bound, variables);
    for (const bound of variable.upper) freeVariables(bound, variables);
  }
  return variables;
}

/** Decides every variable in the type. A conflict is left for the conversion of the arguments to report. */
export function resolve(type: Type): Type {
  for (let open = freeVariables(type); open.length > 0; open = freeVariables(type)) {
    const variables = withDependencies(open).reverse();
    const best = Math.max(...variables.map(readiness));
    for (const variable of variables) {
      if (variable.equal.length > 0 || readiness(variable) !== best) continue;
      bind(variable, bestInstance(variable));
      // A guess from bounds that are still open may tell more about the others.
      if (best < 2) break;
    }
  }
  return limitSize(instantiate(type));
}

const isOpenStructure = (bound: Type): boolean => !(follow(bound) instanceof InferenceVariable) && !isProper(bound);

/** Variables with a higher number are decided first. */
function readiness({ lower, upper, unknown }: InferenceVariable): number {
  if (lower.some(isOpenStructure)) return 0;
  if (lower.some(isProper)) return 5;
  if (unknown.length > 0) return 4;
  if (upper.some((bound) => isProper(bound) && !isObject(follow(bound)))) return 3;
  return upper.some(isOpenStructure) ? 1 : 2;
}

function bestInstance({ lower, upper, unknown }: InferenceVariable): Type {
  const lowers = lower.filter(isProper).map(instantiate);
  if (lowers.length > 0) return leastUpperBound(lowers);
  const uppers = [...upper.filter(isProper).map(instantiate), ...upper.filter(isOpenStructure).map(erasure)];
  return unknown[0] ?? greatestLowerBound(uppers);
}
