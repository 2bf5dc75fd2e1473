// What names, `this` and field accesses mean.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { COMPLETION_MARK } from "../syntax/index.ts";
import { isInterface } from "./base-symbols.ts";
import { upperBounds, viewAs } from "./bounds.ts";
import { literal } from "./constants.ts";
import { withImplicitCast, withoutImplicitCast } from "./conversions.ts";
import { checkValue } from "./expressions.ts";
import { objectType } from "./library-symbols.ts";
import { limitSize } from "./limits.ts";
import { findField, isAccessible } from "./members.ts";
import { missingMember, missingName, unknownSourceOf } from "./missing.ts";
import type { Entry, Local, Scope } from "./scope.ts";
import type { ClassSymbol, FieldSymbol } from "./symbols.ts";
import type { Expression, FieldAccess, LocalAccess, Refusal, This, Variable } from "./tree.ts";
import { findType, type PackageName, resolveType, selectType, typeOrPackageNamed } from "./type-names.ts";
import { INT, memberType, type Type, typeText } from "./types.ts";

export type Meaning = Expression | PackageName | { kind: "type"; type: Type };

/** `this`, or the nearest outer instance whose class matches. There is none in a static context. */
export function findThis(scope: Scope, span: Span, matches: (symbol: ClassSymbol) => boolean): This | undefined {
  const path: ClassSymbol[] = [];
  for (const entry of scope.entries()) {
    if (entry.kind === "body") {
      if (entry.isStatic) return undefined;
      if (entry.lambda) entry.lambda.usesThis = true;
    } else if (entry.kind === "class") {
      const { symbol } = entry;
      if (matches(symbol)) return { kind: "this", type: symbol.type, line: scope.lineOf(span), path };
      if (!symbol.hasOuterInstance) return undefined;
      symbol.usesOuterInstance = true;
      path.push(symbol);
    }
  }
  return undefined;
}

export function checkThis(
  { kind, qualifier, span }: Extract<ast.Expression, { kind: "this" | "super" }>,
  scope: Scope,
): Expression {
  const named = qualifier && resolveType(qualifier, scope);
  if (named?.kind === "unknown") return scope.refuseUnknown(span, named);
  const symbol = named?.kind === "class" ? named.symbol : scope.owner;
  const ofInterface = kind === "super" && named && isInterface(symbol) ? viewAs(scope.owner.type, symbol) : undefined;
  const self = findThis(scope, span, (each) => !!ofInterface || each === symbol);
  if (!self) return scope.error(span, javaCheckMessages.staticContext("variable", kind));
  return kind === "this" ? self : { ...self, type: ofInterface ?? symbol.superclass ?? objectType() };
}

/** Checks what stands before a dot, which may also be a class or a package. */
export function checkQualifier(node: ast.Expression, scope: Scope): Meaning {
  if (node.kind === "fieldAccess") return select(node, scope);
  if (node.kind === "super") return checkThis(node, scope);
  if (node.kind !== "name") return checkValue(node, scope);
  const { name, span } = node;
  const variable = findVariable(node, scope);
  if (variable) return read(variable);
  const type = findType(name, span, scope);
  if (type) return { kind: "type", type };
  const source = /^[A-Z][^_]*[a-z]/.test(name) ? undefined : unknownSourceOf("variable", name, scope);
  if (source && !PACKAGE_ROOTS.has(name)) return scope.refuseUnknown(span, source);
  const missing = typeOrPackageNamed(name, span, scope);
  return missing.kind === "package" ? missing : { kind: "type", type: missing };
}

const PACKAGE_ROOTS = new Set(["java", "javax", "org", "com", "io", "net", "cn"]);

/** Reports a class or a package where a value must stand. */
export function asValue(meaning: Meaning, node: ast.Expression, scope: Scope): Expression {
  if (meaning.kind !== "type" && meaning.kind !== "package") return meaning;
  if (meaning.kind === "type" && meaning.type.kind === "unknown") return scope.refuseUnknown(node.span, meaning.type);
  let root = node;
  while (meaning.kind === "package" && root.kind === "fieldAccess") root = root.target;
  return missingName("variable", (root as ast.Name).name, root.span, scope);
}

export function checkName(node: ast.Name, scope: Scope): Expression {
  const variable = findVariable(node, scope);
  return variable ? read(variable) : missingName("variable", node.name, node.span, scope);
}

export function checkFieldAccess(node: ast.FieldAccess, scope: Scope): Expression {
  return asValue(select(node, scope), node, scope);
}

function read(variable: Expression): Expression {
  const { type, line } = variable;
  if (variable.kind === "local") {
    const { constant } = variable.local;
    return constant === undefined ? variable : literal(constant, type, line);
  }
  if (variable.kind !== "field") return variable;
  const { field, target } = variable;
  const constant = !target || target.kind === "this" ? field.constant : undefined;
  return constant === undefined ? withImplicitCast(variable, field.type) : literal(constant, type, line);
}

function findVariable({ name, span }: ast.Name, from: Scope): Expression | undefined {
  if (name === COMPLETION_MARK) from.compilation.completion = { scope: from };
  let crossed: Entry[] | undefined;
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    const { entry } = scope;
    if (entry.kind === "local") {
      if (entry.local.name === name) return accessLocal(entry.local, crossed, span, from);
    } else if (entry.kind === "class") {
      const field = findField(entry.symbol, name);
      if (field?.isStatic) return accessField(field, undefined, span, from);
      if (field) {
        const self = findThis(from, span, (symbol) => symbol === entry.symbol);
        return self
          ? accessField(field, self, span, from)
          : from.error(span, javaCheckMessages.staticContext("variable", name));
      }
      (crossed ??= []).push(entry);
    } else if (entry.kind === "body" && entry.lambda) (crossed ??= []).push(entry);
  }
  for (const { source } of from.imports.staticSources(name)) {
    const field = source.kind === "unknown" ? undefined : findField(source, name);
    if (field?.isStatic) return accessField(field, undefined, span, from);
  }
  return undefined;
}

function accessLocal(local: Local, crossed: Entry[] | undefined, span: Span, scope: Scope): Expression {
  const access: LocalAccess = { kind: "local", type: local.type, line: scope.lineOf(span), local };
  if (local.isBlank) scope.compilation.blankReads.set(access, span);
  if (!crossed || local.constant !== undefined) return access;
  for (const entry of crossed) {
    if (entry.kind === "body") entry.lambda!.captured.add(local);
    if (entry.kind !== "class") continue;
    if (entry.symbol.modifiers.has("static"))
      return scope.error(span, javaCheckMessages.staticContext("variable", local.name));
    entry.symbol.captured.add(local);
  }
  scope.compilation.captures.push({ local, span, scope, isInLambda: crossed[0]!.kind === "body" });
  return access;
}

function accessField(field: FieldSymbol, target: Expression | undefined, span: Span, scope: Scope): FieldAccess {
  if (!isAccessible(field, scope.owner))
    scope.report(span, javaCheckMessages.privateAccess(field.name, field.owner.simpleName));
  const owner = target && viewAs(target.type, field.owner);
  return {
    kind: "field",
    type: owner ? limitSize(memberType(field.type, owner)) : field.type,
    line: scope.lineOf(span),
    field,
    target,
  };
}

/** Java evaluates the value before a static member's dot, and then ignores it. */
export function afterEvaluating(value: Expression, body: Expression): Expression {
  if (value.kind === "local" || value.kind === "this") return body;
  return { kind: "let", type: body.type, line: body.line, value, checksNull: false, body };
}

function select(node: ast.FieldAccess, scope: Scope, use: (field: Expression) => Expression = read): Meaning {
  const { name, nameSpan } = node;
  const target = checkQualifier(node.target, scope);
  if (name === COMPLETION_MARK) scope.compilation.completion = { scope, target };
  const asMeaning = (found: Type | PackageName): Meaning =>
    found.kind === "package" ? found : { kind: "type", type: found };
  if (target.kind === "package") return asMeaning(selectType(target, node, scope));
  const value = target.kind === "type" ? undefined : target;
  const bounds = upperBounds(target.type);
  for (const bound of bounds) {
    if (bound.kind === "array" && name === "length" && value)
      return { kind: "length", type: INT, line: scope.lineOf(nameSpan), array: value };
    if (bound.kind !== "class") continue;
    const field = findField(bound.symbol, name);
    if (field?.isStatic) {
      const access = use(accessField(field, undefined, nameSpan, scope));
      return value ? afterEvaluating(value, access) : access;
    }
    if (field && value) return use(accessField(field, value, nameSpan, scope));
    if (field) return scope.error(nameSpan, javaCheckMessages.staticContext("variable", name));
    if (!value && bound.symbol.memberClass(name)) return asMeaning(selectType(target.type, node, scope));
  }
  if (target.type.kind === "primitive")
    return scope.error(nameSpan, javaCheckMessages.notDereferenceable(typeText(target.type)));
  return { ...missingMember("variable", name, name, bounds, nameSpan, scope), before: value ? [value] : [] };
}

/** Checks the left side of an assignment, which `assign` then makes. `isRead` is true for `+=` and `++`. */
export function assignTo(
  node: ast.Expression,
  scope: Scope,
  isRead: boolean,
  assign: (target: Variable | Refusal) => Expression,
): Expression {
  let found: Expression;
  if (node.kind === "name") found = findVariable(node, scope) ?? checkName(node, scope);
  else if (node.kind === "fieldAccess")
    found = asValue(
      select(node, scope, (field) => field),
      node,
      scope,
    );
  else found = withoutImplicitCast(checkValue(node, scope));

  if (found.kind === "let") return afterEvaluating(found.value, assign(asVariable(found.body, node, scope, isRead)));
  return assign(asVariable(found, node, scope, isRead));
}

function asVariable(found: Expression, node: ast.Expression, scope: Scope, isRead: boolean): Variable | Refusal {
  if (found.kind === "local") {
    const local = found.local as Local;
    const captured = scope.compilation.captures.at(-1);
    if (local.isBlank && !isRead && captured?.span !== node.span) return found;
    if (local.isFinal) return scope.error(node.span, javaCheckMessages.finalVariable(local.name));
    local.isReassigned = true;
    local.onlyValue = undefined;
    return found;
  }
  if (found.kind === "field" && found.field.modifiers.has("final")) {
    const mayAssign = found.field.owner === scope.owner && scope.nearest("body")?.initializes;
    if (!mayAssign || found.field.constant !== undefined)
      return scope.error(node.span, javaCheckMessages.finalVariable(found.field.name));
  }
  if (found.kind === "field" || found.kind === "element" || found.kind === "refusal") return found;
  return scope.error(
    node.span,
    found.kind === "length" ? javaCheckMessages.finalVariable("length") : javaCheckMessages.variableRequired(),
  );
}
