// Chooses among methods of one name, in Java's three phases, and then in a fourth that ignores type arguments.
import { upperBounds, viewAs } from "./bounds.ts";
import { missingSupertypeOf } from "./conversions.ts";
import { descriptorOf } from "./functional.ts";
import { type Argument, constrain, type Deferred, freshVariables, isCompatible, type Prepared } from "./inference.ts";
import { attempt, follow, isErasedSubtype, isSubtype, isSubtypeForgiving } from "./relations.ts";
import type { MethodSymbol } from "./symbols.ts";
import {
  type ArrayType,
  bindingsOf,
  type ClassType,
  erasure,
  isRaw,
  substitute,
  type Type,
  type TypeVariable,
  VOID,
} from "./types.ts";

/** A method as a member of the type on which it is called. */
export interface Candidate {
  method: MethodSymbol;
  /** The type parameters to infer: the method's own, and for a diamond its class's. */
  typeParameters: readonly TypeVariable[];
  bindings: Map<TypeVariable, Type>;
  parameters: readonly Type[];
  result: Type;
}

/** A candidate that takes the arguments. Its types mention inference variables. */
export interface Invocation {
  method: MethodSymbol;
  parameters: readonly Type[];
  result: Type;
  packsVarargs: boolean;
  deferred: Deferred[];
}

type Phase = "strict" | "loose" | "varargs";

export function candidateOf(
  method: MethodSymbol,
  owner: ClassType | undefined,
  typeArguments: readonly Type[] = [],
): Candidate {
  const parameters = method.parameters.map(({ type }) => type);
  if (owner && isRaw(owner))
    return {
      method,
      typeParameters: [],
      bindings: new Map(),
      parameters: parameters.map(erasure),
      result: erasure(method.result),
    };
  const bindings = owner ? bindingsOf(owner) : new Map<TypeVariable, Type>();
  const isExplicit = typeArguments.length === method.typeParameters.length;
  if (isExplicit) method.typeParameters.forEach((parameter, place) => bindings.set(parameter, typeArguments[place]!));
  return {
    method,
    typeParameters: isExplicit ? [] : method.typeParameters,
    bindings,
    parameters,
    result: method.result,
  };
}

export function takesCount({ parameters, isVarargs }: MethodSymbol, count: number): boolean {
  return isVarargs ? count >= parameters.length - 1 : count === parameters.length;
}

export function parameterAt(parameters: readonly Type[], place: number, packsVarargs: boolean): Type {
  return packsVarargs && place >= parameters.length - 1 ? (parameters.at(-1) as ArrayType).element : parameters[place]!;
}

function isUnchecked(value: Prepared, parameter: Type): boolean {
  if (value.kind === "poly" || parameter.kind !== "class") return false;
  if (parameter.args.every((arg) => arg.kind === "wildcard" && !arg.upper && !arg.lower)) return false;
  const seen = viewAs(value.type, parameter.symbol);
  return !!seen && isRaw(seen);
}

export function roughlyFits(value: Prepared, parameter: Type): boolean {
  if (value.kind === "poly") return value.roughlyFits(parameter);
  return roughlyConverts(value.type, parameter);
}

export function roughlyConverts(from: Type, to: Type): boolean {
  if (from.kind === "primitive" || to.kind === "primitive") return isCompatible(erasure(from), erasure(to), true);
  return from !== VOID && (isErasedSubtype(from, to) || !!missingSupertypeOf(from));
}

function apply(
  candidate: Candidate,
  args: readonly Argument[],
  phase: Phase,
  isRough: boolean,
): Invocation | undefined {
  const bindings = candidate.typeParameters.length > 0 ? new Map(candidate.bindings) : candidate.bindings;
  freshVariables(candidate.typeParameters, bindings);
  const parameters = candidate.parameters.map((type) => substitute(type, bindings));
  const packsVarargs = phase === "varargs";
  const deferred: Deferred[] = [];
  let erasesResult = false;
  for (const [place, { value }] of args.entries()) {
    const parameter = parameterAt(parameters, place, packsVarargs);
    const fits = (): boolean => constrain(value, parameter, deferred, phase !== "strict");
    if (isRough) {
      const erased = erasure(substitute(parameterAt(candidate.parameters, place, packsVarargs), candidate.bindings));
      if (!attempt(fits)) {
        if (!roughlyFits(value, erased)) return undefined;
        // The type arguments that do agree still count, so that a message shows only the one that is wrong.
        if (value.kind !== "poly") isSubtypeForgiving(value.type, parameter, () => true);
      }
    } else {
      // A parameter of a missing class must not draw arguments away from the other overloads.
      const isKnown = value.kind === "poly" || (value.type.kind !== "unknown" && value.type.kind !== "null");
      if ((parameter.kind === "unknown" && isKnown) || !fits()) return undefined;
    }
    erasesResult ||= isUnchecked(value, parameter);
  }
  const erased = erasesResult && (candidate.method.kind === "method" || candidate.typeParameters.length > 0);
  const result = erased
    ? erasure(substitute(candidate.result, candidate.bindings))
    : substitute(candidate.result, bindings);
  return { method: candidate.method, parameters, result, packsVarargs, deferred };
}

const ROUNDS: [Phase, isRough: boolean][] = [
  ["strict", false],
  ["loose", false],
  ["varargs", false],
  ["loose", true],
  ["varargs", true],
];

/** `rivals` are the other candidates that fit just as well. */
export function chooseOverload(
  candidates: readonly Candidate[],
  args: readonly Argument[],
): (Invocation & { rivals: MethodSymbol[] }) | undefined {
  for (const [phase, isRough] of ROUNDS) {
    let fitting = candidates.filter(({ method, parameters }) =>
      phase === "varargs" ? method.isVarargs && takesCount(method, args.length) : parameters.length === args.length,
    );
    if (fitting.length > 1) fitting = fitting.filter((each) => attempt(() => apply(each, args, phase, isRough), false));
    if (fitting.length > 1) fitting = mostSpecific(fitting, args, phase === "varargs");
    const invocation = fitting[0] && attempt(() => apply(fitting[0]!, args, phase, isRough));
    if (invocation) return { ...invocation, rivals: fitting.slice(1).map(({ method }) => method) };
  }
  return undefined;
}

function mostSpecific(all: Candidate[], args: readonly Argument[], packsVarargs: boolean): Candidate[] {
  // A lambda's body is checked only once its method is chosen, so its result has not ruled anything out yet.
  const takingResults = all.filter(({ parameters, bindings }) =>
    args.every(({ value }, place) =>
      takesResult(value, substitute(parameterAt(parameters, place, packsVarargs), bindings)),
    ),
  );
  const candidates = takingResults.length > 0 ? takingResults : all;
  const beats = (a: Candidate, b: Candidate): boolean => attempt(() => isMoreSpecific(a, b, args, packsVarargs), false);
  const best = candidates.filter((a) => !candidates.some((b) => a !== b && beats(b, a) && !beats(a, b)));
  const isSameMethod = best.every((each) => each === best[0] || (beats(each, best[0]!) && beats(best[0]!, each)));
  if (isSameMethod && best.length > 0) return [best.find(({ method }) => !method.isAbstract) ?? best[0]!];
  return best.length > 0 ? best : candidates;
}

function takesResult(value: Prepared, parameter: Type): boolean {
  const given = value.kind === "poly" ? value.probeResult?.() : undefined;
  const wanted = given && descriptorOf(parameter)?.result;
  return !wanted || wanted === VOID || roughlyConverts(given, wanted);
}

function isMoreSpecific(a: Candidate, b: Candidate, args: readonly Argument[], packsVarargs: boolean): boolean {
  const bindings = new Map(b.bindings);
  freshVariables(b.typeParameters, bindings);
  const count = packsVarargs ? Math.max(args.length, a.parameters.length, b.parameters.length) : args.length;
  for (let place = 0; place < count; place++) {
    const own = substitute(parameterAt(a.parameters, place, packsVarargs), a.bindings);
    const other = substitute(parameterAt(b.parameters, place, packsVarargs), bindings);
    if (!attempt(() => isSubtype(own, other)) && !hasBetterResult(own, other, args[place]?.value)) return false;
  }
  return true;
}

/** Of two unrelated functional interfaces, a lambda prefers the one whose result suits it better. */
function hasBetterResult(own: Type, other: Type, value: Prepared | undefined): boolean {
  if (value?.kind !== "poly" || !value.probeResult || isErasedSubtype(follow(other), own)) return false;
  const [a, b] = [descriptorOf(own)?.result, descriptorOf(other)?.result];
  if (!a || !b || a === VOID || b === VOID) return !!a && b === VOID;
  if ((a.kind === "primitive") === (b.kind === "primitive")) return isSubtype(a, b);
  const given = value.probeResult();
  return !!given && (upperBounds(given)[0]!.kind === "primitive") === (a.kind === "primitive");
}
