// Checks a class's members against each other, and against those that it inherits.
import { closestName } from "../../messages/closest-name.ts";
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { hasSameParameters, isInterface, isSubclass } from "./base-symbols.ts";
import { signatureText } from "./invocations.ts";
import { abstractMethods, findMethods, libraryPartOf } from "./members.ts";
import { roughlyConverts } from "./overloads.ts";
import type { SourceClass } from "./source-symbols.ts";
import type { ClassSymbol, MethodSymbol } from "./symbols.ts";
import type { ClassDefinition, Refusal } from "./tree.ts";
import { memberType, type Type, typeText, unknownIn } from "./types.ts";

const hasUnknown = ({ parameters }: MethodSymbol): boolean => parameters.some(({ type }) => unknownIn(type));

function seenFrom(symbol: SourceClass, method: MethodSymbol, type: Type): Type {
  const owner = symbol.ancestors.get(method.owner);
  return owner ? memberType(type, owner) : type;
}

function signatureIn(symbol: SourceClass, method: MethodSymbol): string {
  const parameters = method.parameters.map((each) => ({ ...each, type: seenFrom(symbol, method, each.type) }));
  return signatureText({ name: method.name, isVarargs: method.isVarargs, parameters });
}

/** Whether a class of the library is declared for users to complete. */
function isMeantToBeExtended(symbol: ClassSymbol): boolean {
  return (
    isInterface(symbol) ||
    symbol.name === "java.lang.Enum" ||
    (symbol.modifiers.has("abstract") && symbol.constructors.length > 0)
  );
}

export function checkAbstractMethods(symbol: SourceClass): void {
  const { declaration, scope } = symbol;
  const hasBodies = declaration.constants.length > 0 && declaration.constants.every(({ body }) => body);
  if (symbol.modifiers.has("abstract") || hasBodies || symbol.missingSupertype) return;
  const base = libraryPartOf(symbol);
  const missing = abstractMethods(symbol).find((method) => {
    // The library may have the implementation in another place than the real class has, or nowhere.
    if (method.overrides.some((other) => other.library && !other.isAbstract && isInterface(other.owner))) return false;
    if (base && !isMeantToBeExtended(base) && isSubclass(base, method.owner)) return false;
    return !findMethods(symbol, method.name).some((other) => !other.isAbstract && other.overrides.includes(method));
  });
  if (!missing) return;
  const signature = signatureIn(symbol, missing);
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
}

/**
 * A method with `@Override` that overrides nothing is a mistake, or overrides what the library lacks. It would then
 * never be called, so this returns a refusal for creating an instance.
 */
export function checkOverride(method: MethodSymbol, span: Span, symbol: SourceClass): Refusal | undefined {
  if (!method.annotations.some(({ simpleName }) => simpleName === "Override") || method.overrides.length > 0)
    return undefined;
  const isAccessor = symbol.kind === "record" && symbol.fields.some(({ name }) => name === method.name);
  if (isAccessor || symbol.missingSupertype || isInterface(symbol) || method.name === "finalize") return undefined;
  const library = libraryPartOf(symbol);
  if (!library) return void symbol.scope.report(span, javaCheckMessages.overridesNothing());
  const inherited = [...symbol.ancestors.keys()].flatMap(({ methods }) => methods.filter(({ isStatic }) => !isStatic));
  const name = closestName(
    method.name,
    inherited.map((each) => each.name),
  );
  const meant = inherited.find((each) => each.name === name);
  const advice = meant ? javaCheckMessages.didYouMean(signatureIn(symbol, meant)) : "";
  return symbol.scope.refuse(
    span,
    javaCheckMessages.unsupportedOverride(signatureText(method), library.simpleName, advice),
  );
}

/**
 * The interface methods that a class implements only through a superclass that does not itself implement the interface.
 */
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
