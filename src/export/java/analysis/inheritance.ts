// The members of the script's classes, and which of those classes extend which.
import ts from "typescript";
import type { Translation } from "../translation.ts";
import { classOf, type Type } from "../types/type.ts";
import { unwrap, type FunctionNode, isFunction } from "./script.ts";

export type Owner = ts.ClassLikeDeclaration | ts.ObjectLiteralExpression | ts.InterfaceDeclaration;
export type Element = ts.ClassElement | ts.ObjectLiteralElementLike | ts.ParameterDeclaration | ts.TypeElement;

export const hasModifier = (node: ts.Declaration, flags: ts.ModifierFlags): boolean =>
  Boolean(ts.getCombinedModifierFlags(node) & flags);
export const isStatic = (node: Element): boolean => hasModifier(node, ts.ModifierFlags.Static);
export const isAbstract = (node: Owner | Element): boolean =>
  hasModifier(node, ts.ModifierFlags.Abstract) || ts.findAncestor(node, ts.isInterfaceDeclaration) !== undefined;
export const elementsOf = (owner: Owner): readonly Element[] =>
  ts.isObjectLiteralExpression(owner) ? owner.properties : owner.members;
export const keyOf = ({ name }: Element): string => (name && "text" in name ? name.text : "");

export function heritageOf(owner: ts.Node, token: ts.SyntaxKind): readonly ts.ExpressionWithTypeArguments[] {
  return (ts.isClassLike(owner) && owner.heritageClauses?.find((clause) => clause.token === token)?.types) || [];
}

export const extendsClauseOf = (owner: ts.Node): ts.ExpressionWithTypeArguments | undefined =>
  heritageOf(owner, ts.SyntaxKind.ExtendsKeyword)[0];

export const constructorOf = (owner: Owner): FunctionNode | undefined =>
  elementsOf(owner).find(
    (each): each is ts.ConstructorDeclaration & FunctionNode => ts.isConstructorDeclaration(each) && isFunction(each),
  );

/**
 * Whether this is an interface with methods. Java needs it in order to call those methods on instances of several
 * classes.
 */
export function isMethodInterface(node: ts.Node | undefined): node is ts.InterfaceDeclaration {
  if (!node || !ts.isInterfaceDeclaration(node) || node.getSourceFile().isDeclarationFile) return false;
  const methods = node.members.filter(functionIn);
  const isPlain = !node.typeParameters && !node.heritageClauses && node.members.every(keyOf);
  return isPlain && methods.length > 0 && !methods.some(({ questionToken }) => questionToken);
}

/** Returns the script's class that `owner` extends, or else the interface with methods that it implements. */
export function baseOf(t: Translation, owner: Owner): ts.ClassDeclaration | ts.InterfaceDeclaration | undefined {
  const clause = extendsClauseOf(owner);
  if (!clause) return t.usage.methodInterfaceOf(owner);
  const base = t.usage.declarationOf(unwrap(clause.expression));
  // A class cannot extend one that comes after it, so no class is its own ancestor.
  return base && ts.isClassDeclaration(base) && base.end <= owner.pos ? base : undefined;
}

/** Returns a class and its superclasses in the script, nearest first. */
export function withSuperclasses(t: Translation, owner: Owner): Owner[] {
  const base = baseOf(t, owner);
  return base ? [owner, ...withSuperclasses(t, base)] : [owner];
}

/** Returns a class and all its subclasses. */
export function withSubclasses(t: Translation, owner: Owner): Owner[] {
  const others = t.usage.possibleSubclasses.filter(
    (each) => each !== owner && withSuperclasses(t, each).includes(owner),
  );
  return [owner, ...others];
}

/** Returns all the classes that have the same root class as this one. */
export const classHierarchyOf = (t: Translation, owner: Owner): Owner[] =>
  withSubclasses(t, withSuperclasses(t, owner).at(-1)!);

export function typeOfClass(t: Translation, owner: Owner): Type | undefined {
  const [name] = [...t.owners].find(([, each]) => each === owner) ?? [];
  return name === undefined ? undefined : classOf(name);
}

/** Whether the type is a class of the script that has subclasses. */
export function hasSubclasses(t: Translation, { shape }: Type): boolean {
  const owner = t.owners.get(shape.className);
  return owner !== undefined && withSubclasses(t, owner).length > 1;
}

/** Returns a member's function, whether it has a body or is abstract. */
export function functionIn(element: Element): FunctionNode | undefined {
  if (ts.isPropertySignature(element))
    return element.type && ts.isFunctionTypeNode(element.type) ? (element.type as never) : undefined;
  const isProperty = ts.isPropertyDeclaration(element) || ts.isPropertyAssignment(element);
  const value = isProperty ? element.initializer && unwrap(element.initializer) : element;
  const isMethod = ts.isMethodDeclaration(element) || ts.isMethodSignature(element) || ts.isGetAccessor(element);
  const isFound = value && (isProperty ? isFunction(value) : isMethod && (isFunction(value) || isAbstract(element)));
  return isFound ? (value as FunctionNode) : undefined;
}

/**
 * Returns the methods that must share this one's signature in Java: the topmost method of its name, and all that
 * override that.
 */
export function overridesOf(t: Translation, fn: FunctionNode): FunctionNode[] {
  const element = (fn.name && !ts.isFunctionExpression(fn) ? fn : fn.parent) as Element;
  const [owner, key] = [element.parent, keyOf(element)];
  const isOwner =
    owner && (ts.isClassLike(owner) || ts.isObjectLiteralExpression(owner) || ts.isInterfaceDeclaration(owner));
  if (!isOwner || !key || key.startsWith("#") || isStatic(element)) return [fn];
  const methodIn = (each: Owner): FunctionNode[] =>
    elementsOf(each).flatMap((member) => (keyOf(member) === key && !isStatic(member) && functionIn(member)) || []);
  const first = withSuperclasses(t, owner).findLast((each) => methodIn(each).length > 0);
  return first ? withSubclasses(t, first).flatMap(methodIn) : [fn];
}
