// Translates conditions and the short-circuit operators.
import ts from "typescript";
import { unwrap } from "../analysis/script.ts";
import { testedForBoth } from "../json/checks.ts";
import { type Code, code, infix, isPath, operand, primitive, Precedence } from "../output/code.ts";
import { call, indent } from "../output/text.ts";
import { untyped } from "../refusal.ts";
import { placeholder, type Translation } from "../translation.ts";
import { branch, convert, isAbsent, reusable, truthy } from "../types/conversions.ts";
import type { Type } from "../types/type.ts";
import { arrayOf } from "./collections.ts";
import { expression } from "./expressions.ts";

const PRECEDENCES: Record<string, Precedence> = { "&&": Precedence.And, "||": Precedence.Or };
const LONGEST_LINE = 80;

function both(left: Code, operator: string, right: Code): Code {
  const precedence = PRECEDENCES[operator]!;
  const text = infix(left, operator, right, precedence);
  const wrapped = `${operand(left, precedence)}\n${indent(`${operator} ${operand(right, precedence + 1)}`)}`;
  return primitive(text.length > LONGEST_LINE ? wrapped : text, "boolean", precedence);
}

/** Translates an expression as a boolean. Here `&&` and `||` need not return one of their operands. */
export function condition(t: Translation, node: ts.Expression): Code {
  const inner = unwrap(node);
  // The first half of this test already covers both null and undefined.
  if (testedForBoth(inner)) return condition(t, (inner as ts.BinaryExpression).left);
  if (ts.isBinaryExpression(inner) && inner.operatorToken.getText() in PRECEDENCES)
    return both(condition(t, inner.left), inner.operatorToken.getText(), condition(t, inner.right));
  return t.attempt(() => truthy(expression(t, node), node), primitive(placeholder().text, "boolean"));
}

export function not(value: Code): Code {
  // With no text or nested comparison in it, the one sign there is the outermost operator.
  const isPlain = value.precedence === Precedence.Equality && /^[^"=]*[=!]= [^"=]*$/.test(value.text);
  if (isPlain) return { ...value, text: value.text.replace(/[=!]=/, (sign) => (sign === "==" ? "!=" : "==")) };
  if (value.precedence === Precedence.Unary && value.text.startsWith("!"))
    return { ...value, text: value.text.slice(1) };
  return primitive(`!${operand(value, Precedence.Unary)}`, "boolean", Precedence.Unary);
}

/** An array's `flatMap` takes a lone value as a list of one, which scripts use in `value ?? []` and the like. */
function listed(t: Translation, node: ts.Node, value: Code): Code {
  const callback = ts.isParenthesizedExpression(node.parent) ? node.parent.parent : node.parent;
  const { parent: mapping } = callback;
  const isFlattened =
    ts.isArrowFunction(callback) &&
    ts.isCallExpression(mapping) &&
    ts.isPropertyAccessExpression(mapping.expression) &&
    mapping.expression.name.text === "flatMap" &&
    t.checker.isArrayLikeType(t.checker.getTypeAtLocation(mapping.expression.expression));
  if (!isFlattened || ["list", "tuple", "unknown", "mixed"].includes(value.type.kind)) return value;
  return arrayOf(t, node, [{ value, node }], true);
}

function choice(t: Translation, node: ts.Node, test: Code, given: readonly [Code, Code], type: Type): Code {
  const values = given.map((value) => listed(t, node, value));
  for (const value of values) t.flows.flow(value.type, type);
  const [whether, yes, no] = [operand(test, Precedence.Or), ...values.map((value) => branch(t, value, type))];
  const text = `${whether} ? ${yes} : ${no}`;
  return code(
    text.length > LONGEST_LINE ? `${whether}\n${indent(`? ${yes}\n: ${no}`)}` : text,
    type,
    Precedence.Conditional,
  );
}

export function conditional(t: Translation, node: ts.ConditionalExpression): Code {
  const type = t.slot(node);
  const test = condition(t, node.condition);
  return choice(t, node, test, [expression(t, node.whenTrue, type), expression(t, node.whenFalse, type)], type);
}

export function logical(t: Translation, node: ts.Node, operator: string, left: Code, readRight: () => Code): Code {
  const isPlainBoolean = ({ type }: Code): boolean => type.kind === "boolean" && !type.isNullable;
  const type = t.slot(node, operator);
  const right = readRight();
  if (operator !== "??" && isPlainBoolean(left) && isPlainBoolean(right)) return both(left, operator, right);
  if (operator === "??" && left.holds) return left;
  t.flows.flow(right.type, type);
  if (left.type.kind === "unknown" && !isAbsent(left) && operator === "||") {
    // In `counts[key] = (counts[key] || 0) + 1`, only the right side can start the inference.
    t.frame.refusals.push(untyped(node));
    return { ...placeholder(), type };
  }
  const isCheap = !right.type.isNullable && /^(-?[\w]+|[\d.]+|"\w*"|Lists\.<.*>of\(\))$/.test(right.text);
  if (operator === "??" && isCheap && !isPath(left) && listed(t, node, left) === left) {
    t.flows.flow(left.type.present(), type);
    const texts = [convert(t, left, type.with({})).text, convert(t, right, type).text];
    if (type.kind !== "mixed") return code(call("Objects.requireNonNullElse", ...texts), type);
  }
  const held = reusable(t, left, ts.isBinaryExpression(node) ? node.left : node);
  if (operator === "&&") return choice(t, node, truthy(held(), node), [right, held()], type);
  const test =
    operator === "||"
      ? truthy(held(), node)
      : primitive(`${operand(held(), Precedence.Comparison)} != null`, "boolean", Precedence.Equality);
  return choice(t, node, test, [isAbsent(left) ? right : { ...held(), type: held().type.present() }, right], type);
}
