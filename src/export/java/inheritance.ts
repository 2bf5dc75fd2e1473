// The members of the script's classes, and which of those classes extend which.
import ts from "typescript";
import { bare } from "./script.ts";
import type { Translation } from "./translation.ts";
import { classOf, type Type } from "./type.ts";
import { type FunctionNode, isFunction } from "./usage.ts";

export type Owner = ts.ClassLikeDeclaration | ts.ObjectLiteralExpression;
export type Element = ts.ClassElement | ts.ObjectLiteralElementLike | ts.ParameterDeclaration;

export const hasModifier = (node: ts.Declaration, flags: ts.ModifierFlags): boolean =>
  Boolean(ts.getCombinedModifierFlags(node) & flags);
export const isStatic = (node: Element): boolean => hasModifier(node, ts.ModifierFlags.Static);
export const isAbstract = (node: Owner | Element): boolean => hasModifier(node, ts.ModifierFlags.Abstract);
export const elementsOf = (owner: Owner): readonly Element[] =>
  ts.isClassLike(owner) ? owner.members : owner.properties;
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

/** The class of the script that it extends. */
export function baseOf(t: Translation, owner: ts.Node): ts.ClassDeclaration | undefined {
  const clause = extendsClauseOf(owner);
  const base = clause && t.usage.declarationOf(bare(clause.expression));
  // A class cannot extend one that comes after it, so no class is its own ancestor.
  return base && ts.isClassDeclaration(base) && base.end <= owner.pos ? base : undefined;
}

/** Itself and those of the script that it extends, nearest first. */
export function lineageOf(t: Translation, owner: Owner): Owner[] {
  const base = baseOf(t, owner);
  return base ? [owner, ...lineageOf(t, base)] : [owner];
}

/** Itself and all that extend it. */
export function heirsOf(t: Translation, owner: Owner): Owner[] {
  const others = t.usage.classes.filter((each) => each !== owner && lineageOf(t, each).includes(owner));
  return [owner, ...others];
}

/** All that have the same first ancestor. */
export const familyOf = (t: Translation, owner: Owner): Owner[] => heirsOf(t, lineageOf(t, owner).at(-1)!);

export function typeOfClass(t: Translation, owner: Owner): Type | undefined {
  const [name] = [...t.owners].find(([, each]) => each === owner) ?? [];
  return name === undefined ? undefined : classOf(name);
}

/** Whether a stream of it may carry instances of other classes. */
export function hasSubclasses(t: Translation, { shape }: Type): boolean {
  const owner = t.owners.get(shape.className);
  return owner !== undefined && heirsOf(t, owner).length > 1;
}

/** A member's function, with a body or abstract. */
export function functionIn(element: Element): FunctionNode | undefined {
  const value = ts.isPropertyDeclaration(element) ? element.initializer && bare(element.initializer) : element;
  const isPromised = (ts.isMethodDeclaration(element) || ts.isGetAccessor(element)) && isAbstract(element);
  return value && !ts.isConstructorDeclaration(value) && (isFunction(value) || isPromised)
    ? (value as FunctionNode)
    : undefined;
}

/** The methods that must have its signature in Java: the first of its name, and all that override that one. */
export function overridesOf(t: Translation, fn: FunctionNode): FunctionNode[] {
  const element = (ts.isPropertyDeclaration(fn.parent) ? fn.parent : fn) as Element;
  const [owner, key] = [element.parent, keyOf(element)];
  if (!ts.isClassLike(owner) || !key || key.startsWith("#") || isStatic(element)) return [fn];
  const methodIn = (each: Owner): FunctionNode[] =>
    elementsOf(each).flatMap((member) => (keyOf(member) === key && !isStatic(member) && functionIn(member)) || []);
  const first = lineageOf(t, owner).findLast((each) => methodIn(each).length > 0);
  return first ? heirsOf(t, first).flatMap(methodIn) : [fn];
}
