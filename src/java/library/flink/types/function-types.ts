import type { ClassSymbol } from "../../../check/symbols.ts";
import { asSuper, type ClassType, classType, isRaw, type Type, type TypeVariable } from "../../../check/types.ts";
import { runtimeClass } from "../../../runtime/declare.ts";
import { classOf, isInstance } from "../../../runtime/object.ts";
import { type LambdaSignature, lambdaSignatureOf, symbolOf } from "../../../runtime/reflection.ts";
import { invalidTypes } from "../exceptions.ts";
import { TupleType } from "./composite-types.ts";
import { ArrayType, EitherType } from "./container-types.ts";
import { tupleBaseOf, TypeExtractor } from "./extraction.ts";
import { serializedFieldsOf, typeOfField } from "./pojo-rules.ts";
import { PojoType } from "./pojo-type.ts";
import type { TypeInfo } from "./type-info.ts";

/**
 * The type that a function object gives one of its interface's type parameters. As in Flink, `inputs` are the types of
 * the first parameters, which may tell what the function's own variables stand for. Flink takes them so even where the
 * first is a key.
 */
export function typeArgumentOf(
  fn: object,
  interfaceName: string,
  position: number,
  inputs: readonly TypeInfo[] = [],
): TypeInfo {
  if (isInstance(fn, "ResultTypeQueryable")) return (fn as { getProducedType(): TypeInfo }).getProducedType();
  return declaredArgumentOf(fn, interfaceName, position, inputs);
}

export function declaredArgumentOf(
  fn: object,
  interfaceName: string,
  position: number,
  inputs: readonly TypeInfo[] = [],
): TypeInfo {
  const base = symbolOf(runtimeClass(interfaceName))!;
  const signature = lambdaSignatureOf(fn);
  if (signature) return new TypeExtractor().extract(outputOfLambda(signature, base));
  const owner = symbolOf(classOf(fn))!;
  const args = (owner !== base && asSuper(owner.type, base)?.args) || [];
  if (!args[position]) {
    throw invalidTypes(
      `The types of the interface ${base.binaryName} could not be inferred. Support for synthetic interfaces, ` +
        "lambdas, and generic or raw types is limited at this point",
    );
  }
  const known = new Map<TypeVariable, TypeInfo>();
  inputs.forEach((input, place) => match(args[place]!, input, known));
  return new TypeExtractor(known, owner).extract(args[position]);
}

/** All that is left of a lambda is the signature of its method, whose output is its result or goes to a collector. */
function outputOfLambda(signature: LambdaSignature, base: ClassSymbol): Type {
  const { referenced } = signature;
  const parameters = referenced?.parameters.map(({ type }) => type) ?? signature.parameters;
  const returns =
    referenced?.kind === "constructor" ? classType(referenced.owner) : (referenced?.result ?? signature.returns);
  const last = parameters.at(-1);
  const collects = last?.kind === "class" && last.symbol.name === "org.apache.flink.util.Collector";
  const output = collects ? (last.args[0] ?? last) : returns;
  if (output.kind !== "class" || output.symbol.typeParameters.length === 0 || !isRaw(output)) return output;
  throw invalidTypes(
    `The generic type parameters of '${output.symbol.simpleName}' are missing. In many cases lambda methods don't ` +
      "provide enough information for automatic type extraction when Java generics are involved. An easy workaround " +
      `is to use an (anonymous) class instead that implements the '${base.binaryName}' interface. ` +
      "Otherwise the type has to be specified explicitly using type information.",
  );
}

/** Notes what the variables in a declared type stand for, where a stream of the given type is passed for it. */
function match(declared: Type, actual: TypeInfo, known: Map<TypeVariable, TypeInfo>): void {
  if (declared.kind === "variable" && !known.has(declared)) known.set(declared, actual);
  if (declared.kind === "array" && actual instanceof ArrayType) match(declared.element, actual.element, known);
  if (declared.kind !== "class") return;
  for (const [part, type] of partsOf(declared, actual)) if (type) match(part, type, known);
}

function partsOf(declared: ClassType, actual: TypeInfo): [Type, TypeInfo | undefined][] {
  const tuple = tupleBaseOf(declared.symbol);
  if (tuple && actual instanceof TupleType)
    return asSuper(declared, tuple)!.args.map((part, place) => [part, actual.fields[place]]);
  if (actual instanceof EitherType)
    return declared.args.map((part, place) => [part, [actual.left, actual.right][place]]);
  if (!(actual instanceof PojoType)) return [];
  return serializedFieldsOf(declared.symbol).map((field) => [
    typeOfField(field, declared),
    actual.fields[actual.names.indexOf(field.name)],
  ]);
}
