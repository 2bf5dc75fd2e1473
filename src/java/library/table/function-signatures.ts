import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { logicalOf } from "../../../sql/api/schema.ts";
import { toExternal, toInternal } from "../../../sql/api/values.ts";
import type { Expression } from "../../../sql/expressions/expression.ts";
import { isNumeric, typeName } from "../../../sql/expressions/types.ts";
import { canAssign, explicitCast } from "../../../sql/expressions/typing.ts";
import { type Span, SqlError } from "../../../sql/span.ts";
import type { Logical } from "../../../types/model/logical.ts";
import type { Annotation, AnnotationValue, MethodSymbol } from "../../check/symbols.ts";
import type { Type } from "../../check/types.ts";
import { JavaArray } from "../../runtime/array.ts";
import { erasedNameOf } from "../../runtime/class-object.ts";
import { classOf } from "../../runtime/object.ts";
import { methodOf, symbolOf } from "../../runtime/reflection.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import { defaultTypeOf, logicalTypeOf, readerAs, typeOfDeclared, WIDENING } from "./java-types.ts";

// As Flink does, this reads the types of a user's function from its methods and their hints.

export function methodsNamed(fn: object, name: string): MethodSymbol[] {
  const symbol = symbolOf(classOf(fn))!;
  const methods = [symbol, ...symbol.ancestors.keys()].flatMap((each) => each.methods);
  return methods.filter((method) => method.name === name && method.modifiers.has("public"));
}

/**
 * The type information for a declared type, or undefined for a class such as `Object` or `Row`, which says nothing of
 * its columns.
 */
function knownTypeOf(type: Type | undefined): TypeInfo | undefined {
  const known = type && type.kind !== "variable" ? typeOfDeclared(type) : undefined;
  return known?.physical.kind === "generic" ? undefined : known;
}

/** How well an argument suits a parameter. The least is the best, and infinity does not fit at all. */
function distance(argument: Logical, parameter: Type): number {
  const known = knownTypeOf(parameter);
  if (!known) return WIDENING.length;
  const wanted = logicalTypeOf(known);
  if (wanted.kind === argument.kind || argument.kind === "NULL") return 0;
  if (!isNumeric(wanted) || !isNumeric(argument))
    return wanted.kind.startsWith("TIMESTAMP") && canAssign(argument, wanted) ? 1 : Infinity;
  const steps = WIDENING.indexOf(wanted.kind) - WIDENING.indexOf(argument.kind);
  return steps > 0 ? steps : Infinity;
}

export interface Overload {
  method: MethodSymbol;
  /** Cast to the parameters' types. */
  operands: Expression[];
  /** Calls the overload. `values` are in the form that rows hold. */
  invoke(leading: unknown[], values: unknown[]): unknown;
}

/** The method that suits the operands best. They follow its first `skipped` parameters. */
export function findOverload(
  fn: object,
  name: string,
  skipped: number,
  given: readonly Expression[],
  span: Span,
): Overload {
  const fits = methodsNamed(fn, name).flatMap((method) => {
    const declared = method.parameters.slice(skipped).map(({ type }) => type);
    const repeated = method.isVarargs ? (declared.pop() as Extract<Type, { kind: "array" }>).element : undefined;
    if (repeated ? given.length < declared.length : given.length !== declared.length) return [];
    const parameters = given.map((_, place) => declared[place] ?? repeated!);
    const cost = given.reduce((sum, { type }, place) => sum + distance(type, parameters[place]!), repeated ? 0.5 : 0);
    return cost < Infinity ? { method, parameters, repeated, fixed: declared.length, cost } : [];
  });
  const [best] = fits.sort((a, b) => a.cost - b.cost);
  if (!best) {
    const types = given.map(({ type }) => typeName(type)).join(", ");
    throw new SqlError(javaConnectorMessages.noMatchingMethod(classOf(fn).name, name, types), span);
  }

  const { method, parameters, repeated, fixed } = best;
  const operands = given.map((operand, place) => {
    const known = knownTypeOf(parameters[place]);
    const wanted = known && logicalTypeOf(known);
    return wanted && wanted.kind !== operand.type.kind ? explicitCast(operand, wanted, false, span) : operand;
  });
  const readers = operands.map(({ type }, place): ((value: unknown) => unknown) => {
    const parameter = parameters[place]!;
    if (parameter.kind === "primitive") return (value) => value ?? (parameter.name === "boolean" ? false : 0);
    const read = readerAs(type, knownTypeOf(parameter) ?? defaultTypeOf(type));
    return (value) => read(toExternal(type, value));
  });
  const call = methodOf(method);
  function invoke(leading: unknown[], values: unknown[]): unknown {
    const args = readers.map((read, place) => read(values[place]));
    if (repeated) args.push(new JavaArray(args.splice(fixed), erasedNameOf(repeated)));
    return call(fn, ...leading, ...args);
  }
  return { method, operands, invoke };
}

function hintIn(annotations: readonly Annotation[]): string | undefined {
  const find = (name: string, key: string): AnnotationValue | undefined =>
    annotations.find(({ simpleName }) => simpleName === name)?.values.get(key);
  const output = find("FunctionHint", "output");
  const hint =
    typeof output === "object" && "annotation" in output
      ? output.annotation.values.get("value")
      : find("DataTypeHint", "value");
  return typeof hint === "string" ? hint : undefined;
}

export interface Result {
  type: Logical;
  toInternal(this: void, value: unknown): unknown;
}

export function resultOf(fn: object, method: MethodSymbol, declared: Type | undefined, given: TypeInfo | null): Result {
  const hint = hintIn(method.annotations) ?? hintIn(symbolOf(classOf(fn))!.annotations);
  const known = given ?? knownTypeOf(declared);
  if (hint === undefined && !known) throw new CodedError(javaConnectorMessages.unknownResultType(classOf(fn).name));
  const isPrimitive = declared?.kind === "primitive";
  const type =
    hint === undefined ? { ...logicalTypeOf(known!), notNull: isPrimitive } : logicalOf(hint, "DataTypeHint");
  const { toEngine } = known ?? defaultTypeOf(type);
  return { type, toInternal: (value) => toInternal(type, isPrimitive ? value : toEngine(value)) };
}
