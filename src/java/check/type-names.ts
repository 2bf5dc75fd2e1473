// Turns types as they are written into types.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { COMPLETION_MARK } from "../syntax/index.ts";
import { DeclaredVariable, outerTypeIn } from "./base-symbols.ts";
import type { FoundClass } from "./imports.ts";
import { objectType, unsupportedType } from "./library-symbols.ts";
import { libraryPartOf } from "./members.ts";
import type { Scope } from "./scope.ts";
import {
  arrayOf,
  asSuper,
  classType,
  isRaw,
  PRIMITIVES,
  type Type,
  typeText,
  type TypeVariable,
  type UnknownType,
  VOID,
} from "./types.ts";

export interface PackageName {
  kind: "package";
  name: string;
}

export function resolveType(node: ast.TypeNode, scope: Scope): Type {
  switch (node.kind) {
    case "primitiveType":
      return PRIMITIVES.get(node.name) ?? VOID;
    case "arrayType":
      return arrayOf(resolveValueType(node.element, scope));
    case "wildcardType":
      return {
        kind: "wildcard",
        upper: node.extends && resolveTypeArgument(node.extends, scope),
        lower: node.super && resolveTypeArgument(node.super, scope),
      };
    case "classType": {
      const found = resolveTypeOrPackage(node, scope);
      return found.kind === "package" ? reported(scope.imports.missing(found.name), node.span, scope) : found;
    }
  }
}

export function resolveValueType(node: ast.TypeNode, scope: Scope): Type {
  const type = resolveType(node, scope);
  return type === VOID ? scope.error(node.span, javaCheckMessages.voidNotAllowed()).type : type;
}

export function resolveTypeArgument(node: ast.TypeNode, scope: Scope): Type {
  const type = resolveValueType(node, scope);
  return type.kind === "primitive" ? scope.error(node.span, javaCheckMessages.referenceRequired(type.name)).type : type;
}

function resolveTypeOrPackage(node: ast.ClassType, scope: Scope): Type | PackageName {
  const qualifier = node.qualifier && resolveTypeOrPackage(node.qualifier, scope);
  if (node.name === COMPLETION_MARK) {
    const target =
      qualifier?.kind === "package" ? qualifier : qualifier && ({ kind: "type", type: qualifier } as const);
    scope.compilation.completion = { scope, target };
  }
  const found = qualifier ? selectType(qualifier, node, scope) : typeOrPackageNamed(node.name, node.nameSpan, scope);
  return found.kind === "package" ? found : withArguments(found, node, scope);
}

export function withArguments(type: Type, node: ast.ClassType, scope: Scope): Type {
  const args = node.typeArguments?.map((argument) => resolveTypeArgument(argument, scope)) ?? [];
  if (type.kind !== "class" || args.length === 0) return type;
  const { symbol, outer } = type;
  if (args.length === symbol.typeParameters.length) return classType(symbol, args, outer);
  // A class of the library may have had other parameters in another release.
  if (symbol.library && symbol.typeParameters.length === 0) return type;
  return scope.error(node.span, javaCheckMessages.typeArgumentCount(symbol.simpleName, symbol.typeParameters.length))
    .type;
}

function reported(type: UnknownType, span: Span, scope: Scope): UnknownType {
  scope.report(span, type.reason!, "warning");
  return type;
}

function typeOfFound(found: FoundClass, span: Span, scope: Scope): Type {
  return found.kind === "unknown"
    ? reported(found, span, scope)
    : classType(found, [], outerTypeIn(scope.owner, found));
}

const looksLikeClass = (name: string): boolean => /^\p{Lu}/u.test(name);

/** A capitalized name that means nothing is taken for a missing class, and any other for a package. */
export function typeOrPackageNamed(name: string, span: Span, scope: Scope): Type | PackageName {
  const found = findType(name, span, scope);
  if (found) return found;
  if (!looksLikeClass(name)) return { kind: "package", name };
  for (let around = scope.owner?.type.symbol as Scope["owner"]["enclosing"]; around; around = around.enclosing) {
    // The name may well be a member of the missing supertype, so the message asks for that type.
    if (around.missingSupertype && /Context$/.test(name)) return { ...around.missingSupertype, name };
  }
  return reported(scope.imports.missing(name), span, scope);
}

export function findType(name: string, span: Span, from: Scope): Type | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    const { entry } = scope;
    if (entry.kind === "typeVariables") {
      const variable = entry.variables.find((each) => each.name === name);
      if (variable) return variable;
    } else if (entry.kind === "localClass") {
      if (entry.symbol.simpleName === name) return classType(entry.symbol);
    } else if (entry.kind === "class") {
      const { symbol } = entry;
      const variable = symbol.typeParameters.find((each) => each.name === name);
      const member = variable ? undefined : symbol.memberClass(name);
      if (variable ?? member) return variable ?? classType(member!, [], outerTypeIn(symbol, member!));
    }
  }
  const found = from.imports.findClass(name);
  return found && typeOfFound(found, span, from);
}

export function selectType(
  qualifier: Type | PackageName,
  { name, nameSpan }: ast.Named,
  scope: Scope,
): Type | PackageName {
  if (qualifier.kind === "package") {
    const qualified = `${qualifier.name}.${name}`;
    const found = looksLikeClass(name)
      ? scope.imports.qualifiedClass(qualified)
      : scope.imports.classInPackage(qualifier.name, name);
    return found ? typeOfFound(found, nameSpan, scope) : { kind: "package", name: qualified };
  }
  if (qualifier.kind === "unknown") return { ...qualifier, name: `${qualifier.name}.${name}` };
  const symbol = qualifier.kind === "class" ? qualifier.symbol : undefined;
  const member = symbol?.memberClass(name);
  if (member) {
    const outer = member.type.outer && asSuper(qualifier, member.enclosing!);
    return classType(member, [], outer && !isRaw(outer) ? outer : undefined);
  }
  if (symbol?.missingSupertype) return { ...symbol.missingSupertype, name };
  const library = symbol && libraryPartOf(symbol);
  if (library) return reported(unsupportedType(`${library.name}.${name}`), nameSpan, scope);
  return scope.error(nameSpan, javaCheckMessages.cannotFindMember("class", name, typeText(qualifier), "")).type;
}

/** Declares type variables. Their bounds are read in `scope()`, in which the variables must be visible themselves. */
export function declareTypeVariables(nodes: readonly ast.TypeParameter[], scope: () => Scope): TypeVariable[] {
  return nodes.map(({ name, bounds }) => {
    return new DeclaredVariable(name, () => bounds.map((bound) => resolveTypeArgument(bound, scope())), objectType);
  });
}
