import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { upperBounds } from "./bounds.ts";
import { foldArithmetic, foldComparison, isConstant, literal } from "./constants.ts";
import { areDisjoint, box, cast, toPrimitive, toText, withoutImplicitCast } from "./conversions.ts";
import { checkCondition, checkTo, checkValue } from "./expressions.ts";
import { isString, objectType, stringType } from "./library-symbols.ts";
import { assignTo } from "./names.ts";
import type { Scope } from "./scope.ts";
import { declareLocal } from "./statements.ts";
import type { LocalSymbol } from "./symbols.ts";
import type {
  ArithmeticOperator,
  ComparisonOperator,
  Expression,
  InstanceOf,
  OperandName,
  Refusal,
  Variable,
} from "./tree.ts";
import { resolveTypeArgument } from "./type-names.ts";
import {
  BOOLEAN,
  DOUBLE,
  erasure,
  FLOAT,
  INT,
  LONG,
  type PrimitiveType,
  type Type,
  typeText,
  unboxed,
  type UnknownType,
  unknownIn,
} from "./types.ts";

/** The longest string constant that a class file can hold. */
const LONGEST_CONSTANT = 65_535;

export function promote(...types: PrimitiveType[]): PrimitiveType {
  return [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;
}

export const isNumeric = (type: PrimitiveType | undefined): type is PrimitiveType => !!type && type !== BOOLEAN;
const isIntegral = (type: PrimitiveType | undefined): type is PrimitiveType =>
  isNumeric(type) && type !== FLOAT && type !== DOUBLE;
const isText = (type: Type): boolean =>
  isString(type) || (type.kind === "variable" && upperBounds(type).some(isString));

/** The variables of patterns that are certain to have matched if the condition has this outcome. */
export function bindingsWhen(condition: Expression | undefined, outcome: boolean): LocalSymbol[] {
  if (condition?.kind === "instanceOf") return condition.binding && outcome ? [condition.binding] : [];
  if (condition?.kind === "unary") return bindingsWhen(condition.operand, !outcome);
  if (condition?.kind !== "logical" || (condition.operator === "&&") !== outcome) return [];
  return [...bindingsWhen(condition.left, outcome), ...bindingsWhen(condition.right, outcome)];
}

export function checkUnary({ operator, operand: node, span }: ast.Unary, scope: Scope): Expression {
  const line = scope.lineOf(span);
  const value = checkValue(node, scope);
  if (value.type.kind === "unknown") return scope.refuseUnknown(span, value.type, [value]);
  const own = unboxed(value.type);
  const fits = operator === "!" ? own === BOOLEAN : operator === "~" ? isIntegral(own) : isNumeric(own);
  if (!fits) return scope.error(span, javaCheckMessages.badOperand(typeText(value.type), operator));
  const type = operator === "!" ? BOOLEAN : promote(own!);
  const operand = toPrimitive(value, type);
  const operandType = type.name as OperandName;
  if (operator === "+") return operand;
  if (!isConstant(operand)) return { kind: "unary", type, line, operator, operandType, operand };
  if (operator === "!") return literal(!operand.value, type, line);
  return literal(foldArithmetic(operator === "~" ? "^" : "*", operandType, operand.value, -1)!, type, line);
}

export function checkBinary(node: ast.Binary, scope: Scope): Expression {
  const { operator, operatorSpan } = node;
  if (operator !== "&&" && operator !== "||")
    return applyOperator(operator, checkValue(node.left, scope), checkValue(node.right, scope), operatorSpan, scope);
  const left = checkCondition(node.left, scope);
  const right = checkCondition(node.right, scope.withLocals(bindingsWhen(left, operator === "&&")));
  const line = scope.lineOf(operatorSpan);
  if (isConstant(left) && isConstant(right)) return left.value === (operator === "&&") ? right : left;
  return { kind: "logical", type: BOOLEAN, line, operator, left, right };
}

function applyOperator(
  operator: ArithmeticOperator | ComparisonOperator,
  left: Expression,
  right: Expression,
  span: Span,
  scope: Scope,
): Expression {
  const line = scope.lineOf(span);
  if (operator === "+" && (isText(left.type) || isText(right.type))) return concat(toText(left), toText(right), line);
  const isEquality = operator === "==" || operator === "!=";
  const hasPrimitive = left.type.kind === "primitive" || right.type.kind === "primitive";
  const unknown = [left.type, right.type].find((type): type is UnknownType => type.kind === "unknown");
  if (unknown && (hasPrimitive || !isEquality)) return scope.refuseUnknown(span, unknown, [left, right]);

  const [a, b] = [unboxed(left.type), unboxed(right.type)];
  const numeric = isNumeric(a) && isNumeric(b) ? promote(a, b) : undefined;
  const logical = a === BOOLEAN && b === BOOLEAN ? BOOLEAN : undefined;
  const integral = isIntegral(a) && isIntegral(b) ? numeric : undefined;
  let result: Expression | undefined;
  if (isEquality) {
    const type = hasPrimitive ? (numeric ?? logical) : undefined;
    const [x, y] = [box(left), box(right)];
    if (type) result = compare(operator, toPrimitive(left, type), toPrimitive(right, type), line);
    else if (!areDisjoint(x.type, y.type) && !(hasPrimitive && [x, y].some(({ type }) => type.kind === "null")))
      result = compare(operator, withoutImplicitCast(x), withoutImplicitCast(y), line);
  } else if (operator === "<" || operator === "<=" || operator === ">" || operator === ">=") {
    if (numeric) result = compare(operator, toPrimitive(left, numeric), toPrimitive(right, numeric), line);
  } else if (operator === "<<" || operator === ">>" || operator === ">>>") {
    if (integral) result = calculate(operator, toPrimitive(left, promote(a!)), toPrimitive(right, INT), line);
  } else {
    const type = "&|^".includes(operator) ? (integral ?? logical) : numeric;
    if (type) result = calculate(operator, toPrimitive(left, type), toPrimitive(right, type), line);
  }
  return (
    result ?? scope.error(span, javaCheckMessages.badOperands(operator, typeText(left.type), typeText(right.type)))
  );
}

function concat(left: Expression, right: Expression, line: number): Expression {
  if (isConstant(left) && isConstant(right)) {
    const text = `${left.value}${right.value}`;
    if (text.length <= LONGEST_CONSTANT) return literal(text, stringType(), line);
  }
  const parts = [left, right].flatMap((part) => (part.kind === "concat" ? part.parts : part));
  return { kind: "concat", type: stringType(), line, parts };
}

function compare(operator: ComparisonOperator, left: Expression, right: Expression, line: number): Expression {
  if (isConstant(left) && isConstant(right))
    return literal(foldComparison(operator, left.value, right.value), BOOLEAN, line);
  const operandType = left.type.kind === "primitive" ? (left.type.name as OperandName) : "reference";
  return { kind: "comparison", type: BOOLEAN, line, operator, operandType, left, right };
}

function calculate(operator: ArithmeticOperator, left: Expression, right: Expression, line: number): Expression {
  const type = left.type as PrimitiveType;
  const operandType = type.name as OperandName;
  const value =
    isConstant(left) && isConstant(right) ? foldArithmetic(operator, operandType, left.value, right.value) : undefined;
  return value === undefined
    ? { kind: "arithmetic", type, line, operator, operandType, left, right }
    : literal(value, type, line);
}

export function checkAssignment(node: ast.Assignment, scope: Scope): Expression {
  const { operator, span } = node;
  return assignTo(node.target, scope, !!operator, (target) => {
    if (operator) return update(target, operator, node.value, false, span, scope);
    const value = checkTo(node.value, target.type, scope);
    if (target.kind === "refusal") return { ...target, before: [...target.before, value] };
    return { kind: "assign", type: target.type, line: scope.lineOf(span), target, value };
  });
}

export function checkIncrement({ operator, operand, isPrefix, span }: ast.Increment, scope: Scope): Expression {
  return assignTo(operand, scope, true, (target) =>
    update(target, operator === "++" ? "+" : "-", undefined, !isPrefix, span, scope),
  );
}

function update(
  target: Variable | Refusal,
  operator: ArithmeticOperator,
  operand: ast.Expression | undefined,
  yieldsOld: boolean,
  span: Span,
  scope: Scope,
): Expression {
  const line = scope.lineOf(span);
  const right = operand ? checkValue(operand, scope) : literal(1, INT, line);
  if (target.kind === "refusal") return target;
  const { type } = target;
  const primitive = unboxed(type);
  if (!operand && !isNumeric(primitive) && type.kind !== "unknown")
    return scope.error(span, javaCheckMessages.badOperand(typeText(type), operator + operator));
  const current = scope.newLocal("current", type);
  const result = applyOperator(operator, { kind: "local", type, line, local: current }, right, span, scope);
  if (result.kind === "refusal") return { ...result, before: [right] };
  const narrowed = result.kind === "concat" && !primitive ? result : cast(result, primitive ?? type, span, scope);
  return {
    kind: "update",
    type,
    line,
    target,
    current,
    value: type === primitive ? narrowed : box(narrowed),
    yieldsOld,
  };
}

export function checkInstanceOf(node: ast.InstanceOf, scope: Scope): Expression {
  const { span } = node;
  const value = checkValue(node.operand, scope);
  const type = resolveTypeArgument(node.type, scope);
  if (value.type.kind === "primitive") scope.report(span, javaCheckMessages.referenceRequired(value.type.name));
  else if (areDisjoint(value.type, type))
    scope.report(span, javaCheckMessages.incompatibleTypes(typeText(value.type), typeText(type)));
  const binding = node.binding && declareLocal(node.binding, type, scope);
  if (binding) scope.nearest("block")?.bindings.push(binding);
  const unknown = unknownIn(type);
  const operand = unknown ? scope.refuseUnknown(span, unknown, [value]) : withoutImplicitCast(value);
  const erased = unknown ? objectType() : (erasure(type) as InstanceOf["erased"]);
  return { kind: "instanceOf", type: BOOLEAN, line: scope.lineOf(span), erased, operand, binding };
}
