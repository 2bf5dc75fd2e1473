import { doubleText, floatText } from "../../jdk/float-text.ts";
import type { Boxing, Cast, Comparison, Expression, InstanceOf, Let, Logical, NewArray, Text } from "../check/tree.ts";
import { type ArrayType, BOX_NAMES, type ClassType, isClass, unboxed } from "../check/types.ts";
import { JavaArray } from "../runtime/array.ts";
import { BOXERS } from "../runtime/boxing.ts";
import { classObjectOf, erasedNameOf } from "../runtime/class-object.ts";
import { cast, isInstance, toText } from "../runtime/object.ts";
import { areSame, castToArray, newArray, refuse, throwNullPointer } from "../runtime/operations.ts";
import { emitArithmetic, emitConversion, emitUnary } from "./arithmetic.ts";
import { canHold, emitCall, emitNew } from "./calls.ts";
import { emitLambda } from "./lambdas.ts";
import { nonNull } from "./null-checks.ts";
import { literal } from "./output.ts";
import { nameOf, type Scope } from "./scope.ts";
import { emitSwitchExpression } from "./statements.ts";
import { areOneIfEqual } from "./string-identity.ts";
import { emitAssign, emitRead, emitThis, emitUpdate } from "./variables.ts";

const STRING = "java.lang.String";

/** Whether evaluating an expression can neither throw nor change anything. */
export function isInert(node: Expression): boolean {
  if (node.kind === "box" || node.kind === "convert") return isInert(node.operand);
  if (node.kind === "field") return node.target?.kind === "this";
  return ["literal", "local", "this", "lambda", "classLiteral"].includes(node.kind);
}

/** The code can be an operand, or the target of a call, without further parentheses. */
export function emitExpression(scope: Scope, node: Expression): string {
  const emit = (part: Expression): string => emitExpression(scope, part);
  const { line } = node;
  switch (node.kind) {
    case "literal":
      return literal(node.value);
    case "local":
    case "field":
    case "element":
      return emitRead(scope, node);
    case "this":
      return emitThis(scope, node.path);
    case "length":
      return `${nonNull(scope, node.array, emit(node.array), line, "read the array length")}.items.length`;
    case "cloneArray": {
      const action = `invoke "${classObjectOf(node.array.type).name}.clone()"`;
      return `${nonNull(scope, node.array, emit(node.array), line, action)}.clone()`;
    }
    case "call":
      return emitCall(scope, node);
    case "new":
      return emitNew(scope, node);
    case "newArray":
      return emitNewArray(scope, node);
    case "lambda":
      return emitLambda(scope, node);
    case "let":
      return emitLet(scope, node);
    case "unary":
      return emitUnary(scope, node, emit(node.operand));
    case "arithmetic":
      return emitArithmetic(scope, node, emit(node.left), emit(node.right));
    case "comparison":
      return emitComparison(scope, node);
    case "logical":
      return emitLogical(scope, node);
    case "concat":
      return `(${node.parts.map(emit).join("+")})`;
    case "text":
      return emitText(scope, node);
    case "convert":
      return emitConversion(scope, node, emit(node.operand));
    case "box":
    case "unbox":
      return emitBoxing(scope, node);
    case "cast":
      return emitCast(scope, node);
    case "instanceOf":
      return emitInstanceOf(scope, node);
    case "conditional":
      return `(${emit(node.condition)}?${emit(node.whenTrue)}:${emit(node.whenFalse)})`;
    case "assign":
      return emitAssign(scope, node);
    case "update":
      return emitUpdate(scope, node, true);
    case "classLiteral":
      return scope.output.refer(classObjectOf(node.of));
    case "switchExpression":
      return emitSwitchExpression(scope, node);
    case "refusal":
      return `(${[...node.before.map(emit), scope.callAt(line, refuse, scope.output.refer(node.message))].join()})`;
  }
}

function emitNewArray(scope: Scope, { type, items, lengths, line }: NewArray): string {
  const element = literal(erasedNameOf(type.element));
  const parts = (items ?? lengths).map((part) => emitExpression(scope, part));
  if (!items) return scope.callAt(line, newArray, element, ...parts);
  return `(new ${scope.output.refer(JavaArray)}([${parts.join()}],${element}))`;
}

function emitLet(scope: Scope, { local, value, checksNull, body, line }: Let): string {
  const given = emitExpression(scope, value);
  const checked = checksNull ? `(${given}??${scope.callAt(line, throwNullPointer, "null")})` : given;
  return `(${local ? `${scope.declare(nameOf(local))}=` : ""}${checked},${emitExpression(scope, body)})`;
}

function emitComparison(scope: Scope, node: Comparison, takesEqualTexts = false): string {
  const { operator, operandType, left, right, line } = node;
  const [a, b] = [emitExpression(scope, left), emitExpression(scope, right)];
  if (operandType === "reference" && !takesEqualTexts && canHold(left.type, STRING) && canHold(right.type, STRING)) {
    const areOne = areOneIfEqual(left, right);
    if (areOne === false) return `(${a},${b},${operator === "!="})`;
    if (!areOne) return `(${operator === "!=" ? "!" : ""}${scope.callAt(line, areSame, a, b)})`;
  }
  return `(${a}${operator}${operator === "==" || operator === "!=" ? "=" : ""}${b})`;
}

function callsEquals(node: Expression): boolean {
  if (node.kind === "logical") return callsEquals(node.left) || callsEquals(node.right);
  if (node.kind === "unary") return callsEquals(node.operand);
  return node.kind === "call" && node.method.name === "equals";
}

/** In `a == b || a.equals(b)` and in its negation, it makes no difference whether equal strings are one object. */
function emitLogical(scope: Scope, { operator, left, right }: Logical): string {
  const isShortcut = left.kind === "comparison" && left.operator === (operator === "||" ? "==" : "!=");
  const first = isShortcut ? emitComparison(scope, left, callsEquals(right)) : emitExpression(scope, left);
  return `(${first}${operator}${emitExpression(scope, right)})`;
}

function emitText(scope: Scope, { operand, line }: Text): string {
  const { type } = operand;
  const code = emitExpression(scope, operand);
  if (isClass(type, STRING)) return `(${code}??"null")`;
  if (type.kind !== "primitive") return scope.callAt(line, toText, code);
  if (type.name === "char") return scope.call(String.fromCharCode, code);
  if (type.name === "double") return scope.call(doubleText, code);
  return type.name === "float" ? scope.call(floatText, code) : `(""+${code})`;
}

function emitBoxing(scope: Scope, { kind, primitive, operand, line }: Boxing): string {
  const code = emitExpression(scope, operand);
  const box = BOXERS[primitive];
  if (kind === "box") return box ? scope.call(box, code) : code;
  const checked = nonNull(scope, operand, code, line, `invoke "${BOX_NAMES[primitive]}.${primitive}Value()"`);
  return box ? `${checked}.value` : checked;
}

/** A test that JavaScript can make by itself, where there is one. */
function quickTest(scope: Scope, type: ClassType | ArrayType, value: string): string | undefined {
  if (type.kind === "array") return undefined;
  if (isClass(type, STRING)) return `(typeof ${value}==="string")`;
  if (isClass(type, BOX_NAMES.boolean)) return `(typeof ${value}==="boolean")`;
  const { library, kind } = type.symbol;
  const isOwnClass = library ? unboxed(type) !== undefined : kind !== "interface" && kind !== "annotation";
  return isOwnClass ? `(${value} instanceof ${scope.output.instancesOf(type.symbol)})` : undefined;
}

function emitCast(scope: Scope, { erased, operand, isImplicit, line }: Cast): string {
  const { output } = scope;
  const code = emitExpression(scope, operand);
  if (isClass(erased, "java.lang.Object")) return code;
  if (erased.kind === "array")
    return isImplicit ? code : scope.callAt(line, castToArray, code, output.refer(classObjectOf(erased)));
  const held = scope.temporary();
  const checked = scope.callAt(line, cast, held, output.runtimeOf(erased.symbol));
  const test = quickTest(scope, erased, held);
  return `(${held}=${code},${test ? `${test}?${held}:` : ""}${checked})`;
}

function emitInstanceOf(scope: Scope, { erased, operand, binding }: InstanceOf): string {
  const { output } = scope;
  const code = emitExpression(scope, operand);
  const held = binding ? scope.declare(nameOf(binding)) : scope.temporary();
  const test =
    erased.kind === "array"
      ? `${output.refer(classObjectOf(erased))}.isInstance(${held})`
      : (quickTest(scope, erased, held) ?? scope.call(isInstance, held, output.runtimeOf(erased.symbol)));
  return `(${held}=${code},${test})`;
}
