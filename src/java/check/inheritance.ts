// Checks a class's members against each other, and against those that it inherits.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { hasSameParameters, isInterface, isSubclass } from "./base-symbols.ts";
import { unknownIn } from "./conversions.ts";
import { signatureText } from "./invocations.ts";
import { abstractMethods, findMethods, libraryPartOf } from "./members.ts";
import { roughlyConverts } from "./overloads.ts";
import type { SourceClass } from "./source-symbols.ts";
import type { MethodSymbol } from "./symbols.ts";
import type { ClassDefinition } from "./tree.ts";
import { memberType, type Type, typeText } from "./types.ts";

const hasUnknown = ({ parameters }: MethodSymbol): boolean => parameters.some(({ type }) => unknownIn(type));

function seenFrom(symbol: SourceClass, method: MethodSymbol, type: Type): Type {
  const owner = symbol.ancestors.get(method.owner);
  return owner ? memberType(type, owner) : type;
}

export function checkAbstractMethods(symbol: SourceClass): void {
  const { declaration, scope } = symbol;
  const hasBodies = declaration.constants.length > 0 && declaration.constants.every(({ body }) => body);
  if (symbol.modifiers.has("abstract") || hasBodies || symbol.missingSupertype) return;
  const base = libraryPartOf(symbol);
  const missing = abstractMethods(symbol).find((method) => {
    // The library may have the implementation in another place than the real class has, or nowhere.
    if (method.overrides.some((other) => other.library && !other.isAbstract && isInterface(other.owner))) return false;
    if (base && !base.modifiers.has("abstract") && isSubclass(base, method.owner)) return false;
    const namesakes = findMethods(symbol, method.name);
    return !namesakes.some((other) => !other.isAbstract && (hasUnknown(other) || hasUnknown(method)));
  });
  if (!missing) return;
  const parameters = missing.parameters.map((each) => ({ ...each, type: seenFrom(symbol, missing, each.type) }));
  const signature = signatureText({ name: missing.name, isVarargs: missing.isVarargs, parameters });
  const name = symbol.simpleName || typeText(symbol.type);
  scope.report(declaration.nameSpan, javaCheckMessages.notOverridden(name, signature, missing.owner.simpleName));
}

export function checkSignature(
  method: MethodSymbol,
  node: ast.MethodDeclaration | ast.ConstructorDeclaration,
  symbol: SourceClass,
): void {
  const { scope } = symbol;
  const { nameSpan } = node;
  const siblings = method.kind === "method" ? symbol.methods : symbol.constructors;
  const twin = siblings.find((other) => other.name === method.name && hasSameParameters(method, other, symbol));
  if (twin !== method && !hasUnknown(method))
    scope.report(nameSpan, javaCheckMessages.alreadyDefined(method.kind, signatureText(method)));
  if (!node.body && !method.isAbstract && !method.modifiers.has("native"))
    scope.report(nameSpan, javaCheckMessages.missingBody());

  for (const other of method.overrides) {
    const wanted = seenFrom(symbol, other, other.result);
    const isExact = [wanted, method.result].some(({ kind }) => kind === "primitive" || kind === "void");
    if (
      unknownIn(wanted) ||
      unknownIn(method.result) ||
      (isExact ? wanted === method.result : roughlyConverts(method.result, wanted))
    )
      continue;
    const message = javaCheckMessages.wrongResult(
      signatureText(method),
      other.owner.simpleName,
      typeText(method.result),
      typeText(wanted),
    );
    return scope.report(nameSpan, message);
  }
  const claimsOverride = method.annotations.some(({ simpleName }) => simpleName === "Override");
  const mayOverride =
    symbol.kind === "record" || symbol.missingSupertype || libraryPartOf(symbol) || hasUnknown(method);
  if (
    claimsOverride &&
    method.overrides.length === 0 &&
    !mayOverride &&
    !isInterface(symbol) &&
    method.name !== "finalize"
  )
    scope.report(nameSpan, javaCheckMessages.overridesNothing());
}

/** The methods of its interfaces that a class implements only by inheriting from a superclass that knows nothing of them. */
export function inheritedImplementations(symbol: SourceClass): ClassDefinition["inherited"] {
  if (symbol.interfaces.length === 0 || isInterface(symbol)) return [];
  const added = [...symbol.ancestors.keys()].filter(
    (each) => !isSubclass(symbol.superclass!.symbol, each) && isInterface(each),
  );
  return added.flatMap(({ methods }) =>
    methods.flatMap((method) => {
      const implementation = findMethods(symbol, method.name).find((each) => hasSameParameters(each, method, symbol));
      const isInherited = implementation && implementation.owner !== symbol && !isInterface(implementation.owner);
      return isInherited && !method.isStatic ? [{ method, implementation }] : [];
    }),
  );
}
