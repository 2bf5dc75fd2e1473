// The signature that a lambda must have to implement a functional interface.
import { freshVariables } from "./inference.ts";
import { isObject } from "./library-symbols.ts";
import { functionalMethod } from "./members.ts";
import { follow, instantiate, isErasedSubtype, isSameType } from "./relations.ts";
import type { MethodSymbol } from "./symbols.ts";
import { asSuper, classType, type ClassType, erasure, memberType, type Type, type TypeVariable } from "./types.ts";

export interface Descriptor {
  /** The interface, without wildcards. */
  type: ClassType;
  method: MethodSymbol;
  parameters: Type[];
  result: Type;
}

function describe(type: ClassType, method: MethodSymbol): Descriptor {
  const owner = asSuper(type, method.owner)!;
  const parameters = method.parameters.map((parameter) => memberType(parameter.type, owner));
  return { type, method, parameters, result: memberType(method.result, owner) };
}

/** A wildcard stands for its bound, unless the types that are `written` for the lambda's parameters say otherwise. */
export function descriptorOf(target: Type, written?: readonly Type[]): Descriptor | undefined {
  const type = follow(target);
  if (type.kind === "intersection") return type.parts.map((part) => descriptorOf(part, written)).find(Boolean);
  if (type.kind === "variable") return type.wildcard?.lower && descriptorOf(type.wildcard.lower, written);
  const method = type.kind === "class" ? functionalMethod(type.symbol) : undefined;
  if (!method || type.kind !== "class") return undefined;
  if (!type.args.some((arg) => arg.kind === "wildcard")) return describe(type, method);

  const { symbol } = type;
  const variables = written ? freshVariables(symbol.typeParameters, new Map<TypeVariable, Type>()) : [];
  if (written?.length === method.parameters.length)
    describe(classType(symbol, variables), method).parameters.forEach((each, place) =>
      isSameType(each, written[place]!),
    );
  const args = type.args.map((arg, place) => {
    if (arg.kind !== "wildcard") return arg;
    if (variables[place]?.equal.length) return instantiate(variables[place]);
    const declared = erasure(symbol.typeParameters[place]!);
    if (!arg.upper) return arg.lower ?? declared;
    return isObject(declared) || !isErasedSubtype(declared, arg.upper) || arg.upper.kind === "variable"
      ? arg.upper
      : declared;
  });
  return describe(classType(symbol, args, type.outer), method);
}
