// The Java types of the script's own classes.
import ts from "typescript";
import {
  baseOf,
  constructorOf,
  extendsClauseOf,
  withSubclasses,
  isMethodInterface,
  withSuperclasses,
  type Owner,
  typeOfClass,
} from "../analysis/inheritance.ts";
import { unwrap, type FunctionNode, isFunction } from "../analysis/script.ts";
import { type Code, code } from "../output/code.ts";
import { identifier, unusedName } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import { isClassNameTaken, type Translation } from "../translation.ts";
import { declareEnums } from "./enums.ts";
import { superclassOf } from "./hierarchy.ts";
import { Type } from "./type.ts";

export function typeOf(t: Translation, owner: Owner): Type {
  const wanted =
    ts.isClassDeclaration(owner) || ts.isInterfaceDeclaration(owner)
      ? identifier(owner.name?.text ?? "Main")
      : `#${owner.pos}`;
  if (!typeOfClass(t, owner))
    t.owners.set(
      unusedName(wanted, (each) => isClassNameTaken(t, each)),
      owner,
    );
  return typeOfClass(t, owner)!;
}

/** Returns the superclass, which may be the script's or the library's. */
export function parentOf(t: Translation, owner: Owner): Type | undefined {
  const base = baseOf(t, owner);
  return base ? typeOf(t, base) : superclassOf(t, owner);
}

export const isImplemented = (t: Translation, node: ts.Node): node is ts.InterfaceDeclaration =>
  isMethodInterface(node) && withSubclasses(t, node).length > 1;

/** Call this before any record is named, since the script's own names take priority. */
export function nameClasses(t: Translation): void {
  for (const node of t.usage.nodes) if (ts.isClassDeclaration(node) || isImplemented(t, node)) typeOf(t, node);
  declareEnums(t);
}

export function thisOwnerOf(node: ts.Node): Owner | undefined {
  const member = ts.findAncestor(
    node.parent,
    (each) => (isFunction(each) && !ts.isArrowFunction(each)) || ts.isPropertyDeclaration(each),
  );
  const owner = member && (ts.isPropertyAssignment(member.parent) ? member.parent : member).parent;
  return owner && (ts.isClassLike(owner) || ts.isObjectLiteralExpression(owner)) ? owner : undefined;
}

export function selfOf(t: Translation, node: ts.Node): Code {
  const owner = thisOwnerOf(node);
  const type = owner && (node.kind === ts.SyntaxKind.SuperKeyword ? parentOf(t, owner) : typeOf(t, owner));
  if (!type) throw unsupported(node);
  return code(node.getText(), type);
}

/** Translates a class's name where it stands before one of its static members. */
export function staticOwnerOf(t: Translation, node: ts.Expression): Code | undefined {
  const declaration = t.usage.declarationOf(unwrap(node));
  if (!declaration || !ts.isClassDeclaration(declaration) || !isTranslatable(t, declaration)) return undefined;
  const type = typeOf(t, declaration);
  return code(type.shape.className, type);
}

export const isTranslatable = (t: Translation, owner: Owner): boolean =>
  !extendsClauseOf(withSuperclasses(t, owner).at(-1)!) || superclassOf(t, owner) !== undefined;

export function classMadeBy(
  t: Translation,
  { expression: made }: ts.NewExpression,
): ts.ClassLikeDeclaration | undefined {
  const owner = t.usage.declarationOf(unwrap(made)) ?? unwrap(made);
  return ts.isClassLike(owner) ? owner : undefined;
}

/** Returns the class's own constructor, or the one that it inherits. */
export const nearestConstructorOf = (t: Translation, owner: Owner): FunctionNode | undefined =>
  withSuperclasses(t, owner).map(constructorOf).find(Boolean);
