import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import { wrapLong } from "../runtime/long.ts";
import type * as ast from "../syntax/ast.ts";
import { upperBounds } from "./bounds.ts";
import { prepareCall } from "./calls.ts";
import { prepareConditional } from "./conditionals.ts";
import { isConstant, literal } from "./constants.ts";
import { cast, coerce } from "./conversions.ts";
import { prepareNew } from "./creation.ts";
import { type Deferred, type Prepared, runDeferred } from "./inference.ts";
import { LambdaExpression } from "./lambdas.ts";
import { boxed, coreType, stringType } from "./library-symbols.ts";
import { countStep, limitSize } from "./limits.ts";
import { prepareMethodReference } from "./method-references.ts";
import { checkFieldAccess, checkName, checkThis } from "./names.ts";
import { checkAssignment, checkBinary, checkIncrement, checkInstanceOf, checkUnary } from "./operators.ts";
import { attempt } from "./relations.ts";
import type { Scope } from "./scope.ts";
import { prepareSwitchExpression } from "./switches.ts";
import type { Constant } from "./symbols.ts";
import type { Expression } from "./tree.ts";
import { resolveType, resolveValueType } from "./type-names.ts";
import {
  type ArrayType,
  BOOLEAN,
  erasure,
  INT,
  NULL,
  PRIMITIVES,
  type Type,
  typeText,
  VOID,
  unknownIn,
} from "./types.ts";

/** Checks as much of an expression as does not depend on its target type. */
export function prepare(node: ast.Expression, scope: Scope): Prepared {
  countStep();
  const { span } = node;
  switch (node.kind) {
    case "literal": {
      const type = node.type === "string" ? stringType() : (PRIMITIVES.get(node.type) ?? NULL);
      return literal(node.type === "long" ? wrapLong(node.value) : node.value, type, scope.lineOf(span));
    }
    case "name":
      return checkName(node, scope);
    case "fieldAccess":
      return checkFieldAccess(node, scope);
    case "this":
    case "super":
      return checkThis(node, scope);
    case "call":
      return prepareCall(node, scope);
    case "new":
      return prepareNew(node, scope);
    case "newArray":
      return checkNewArray(node, scope);
    case "arrayInitializer":
      return scope.error(span, javaCheckMessages.misplacedInitializer());
    case "arrayAccess":
      return checkArrayAccess(node, scope);
    case "unary":
      return checkUnary(node, scope);
    case "increment":
      return checkIncrement(node, scope);
    case "binary":
      return checkBinary(node, scope);
    case "assignment":
      return checkAssignment(node, scope);
    case "conditional":
      return prepareConditional(node, scope);
    case "cast":
      return checkCast(node, scope);
    case "instanceOf":
      return checkInstanceOf(node, scope);
    case "lambda":
      return new LambdaExpression(node, scope);
    case "methodReference":
      return prepareMethodReference(node, scope);
    case "switchExpression":
      return prepareSwitchExpression(node, scope);
    case "classLiteral": {
      const of = erasure(resolveType(node.type, scope));
      const type = coreType("java.lang.Class", of === VOID ? coreType("java.lang.Void") : boxed(of));
      const unknown = unknownIn(of);
      return unknown
        ? { ...scope.refuseUnknown(span, unknown), type }
        : { kind: "classLiteral", type, line: scope.lineOf(span), of };
    }
  }
}

/** Checks an expression in a place that has no target type. The result may be void. */
export function checkExpression(node: ast.Expression, scope: Scope): Expression {
  const value = prepare(node, scope);
  return value.kind === "poly" ? value.complete(undefined) : value;
}

export function checkValue(node: ast.Expression, scope: Scope): Expression {
  const value = checkExpression(node, scope);
  return limitSize(value.type) === VOID ? scope.error(node.span, javaCheckMessages.voidNotAllowed()) : value;
}

/** Completes a value that its target type has already constrained. */
export function finish(value: Prepared, target: Type, span: Span, scope: Scope): Expression {
  return coerce(value.kind === "poly" ? value.complete(target) : value, target, span, scope);
}

/** Checks an expression in a place that needs the given type, as an assignment does. */
export function checkTo(node: ast.Expression, target: Type, scope: Scope): Expression {
  if (node.kind === "arrayInitializer") return checkArrayInitializer(node, target, scope);
  const value = prepare(node, scope);
  if (value.kind === "poly") {
    const queue: Deferred[] = [];
    attempt(() => value.constrain(target, queue, true));
    runDeferred(queue);
  }
  return finish(value, target, node.span, scope);
}

export function checkCondition(node: ast.Expression, scope: Scope): Expression {
  return checkTo(node, BOOLEAN, scope);
}

function mayBeConstant(node: ast.Expression): boolean {
  if (node.kind === "fieldAccess") return mayBeConstant(node.target);
  if (node.kind === "unary" || node.kind === "cast") return mayBeConstant(node.operand);
  if (node.kind === "binary") return mayBeConstant(node.left) && mayBeConstant(node.right);
  if (node.kind === "conditional") return [node.condition, node.then, node.else].every(mayBeConstant);
  return node.kind === "literal" || node.kind === "name";
}

export function constantOf(node: ast.Expression, scope: Scope, type?: Type): Constant | undefined {
  if (!mayBeConstant(node)) return undefined;
  const value = scope.compilation.silently(() => (type ? checkTo(node, type, scope) : checkValue(node, scope)));
  return isConstant(value) ? value.value : undefined;
}

function checkCast(node: ast.Cast, scope: Scope): Expression {
  const parts = [node.type, ...node.bounds].map((type) => resolveValueType(type, scope));
  const type: Type = parts.length > 1 ? { kind: "intersection", parts } : parts[0]!;
  const { operand } = node;
  const isFunction = (each: ast.Expression): boolean =>
    each.kind === "conditional"
      ? isFunction(each.then) || isFunction(each.else)
      : each.kind === "lambda" || each.kind === "methodReference";
  return cast(isFunction(operand) ? checkTo(operand, type, scope) : checkValue(operand, scope), type, node.span, scope);
}

function checkArrayAccess(node: ast.ArrayAccess, scope: Scope): Expression {
  const array = checkValue(node.array, scope);
  const index = checkTo(node.index, INT, scope);
  const type = upperBounds(array.type)[0]!;
  if (type.kind === "array")
    return { kind: "element", type: type.element, line: scope.lineOf(node.span), array, index };
  if (type.kind === "unknown") return scope.refuseUnknown(node.span, type, [array, index]);
  return scope.error(node.span, javaCheckMessages.arrayRequired(typeText(array.type)));
}

function newArray(
  type: ArrayType,
  lengths: Expression[],
  items: Expression[] | undefined,
  span: Span,
  scope: Scope,
): Expression {
  const unknown = unknownIn(type);
  if (unknown) return { ...scope.refuseUnknown(span, unknown, items ?? lengths), type };
  return { kind: "newArray", type, line: scope.lineOf(span), lengths, items };
}

function checkNewArray(node: ast.NewArray, scope: Scope): Expression {
  const type = resolveType(node.type, scope) as ArrayType;
  if (node.initializer) return checkArrayInitializer(node.initializer, type, scope);
  return newArray(
    type,
    node.lengths.map((length) => checkTo(length, INT, scope)),
    undefined,
    node.span,
    scope,
  );
}

function checkArrayInitializer({ elements, span }: ast.ArrayInitializer, type: Type, scope: Scope): Expression {
  if (type.kind === "unknown") return scope.refuseUnknown(span, type);
  if (type.kind !== "array") return scope.error(span, javaCheckMessages.misplacedInitializer());
  return newArray(
    type,
    [],
    elements.map((element) => checkTo(element, type.element, scope)),
    span,
    scope,
  );
}
