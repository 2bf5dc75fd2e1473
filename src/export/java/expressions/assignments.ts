import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { changedBy, ownerOf, rootOf } from "../analysis/usage.ts";
import { getterOf } from "../declarations/classes.ts";
import { type Code, code, operand, Precedence } from "../output/code.ts";
import { numberLiteral, textLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { sharedVariable, unsupported } from "../refusal.ts";
import { variableAt } from "../statements/scope.ts";
import type { Translation } from "../translation.ts";
import { asIndex, asList, assign, asText, convert, known, numeric, reusable } from "../types/conversions.ts";
import { widenEnumToValue } from "../types/enums.ts";
import { isA } from "../types/hierarchy.ts";
import { selfOf, staticOwnerOf } from "../types/own-classes.ts";
import { Type } from "../types/type.ts";
import { isDictionary, keyOf, read } from "./access.ts";
import { expression } from "./expressions.ts";
import { logical } from "./logic.ts";
import { arithmetic, operate } from "./operators.ts";

interface Place {
  get(): Code;
  set(value: Code): Code;
  /** The target's type, if Java assigns to it with `=`. */
  type?: Type;
}

export function refuseSharedChange(t: Translation, node: ts.Node): void {
  const target = changedBy(node);
  const declaration = target && t.usage.declarationOf(rootOf(target));
  if (declaration && !ownerOf(declaration) && ownerOf(node)) throw sharedVariable(node);
}

function variablePlace(t: Translation, get: () => Code): Place {
  const variable = get();
  const set = (value: Code): Code => {
    const text = variable.holds ? assign(t, value, variable.type) : convert(t, value, variable.type).text;
    return { ...variable, text: `${variable.text} = ${text}`, precedence: Precedence.Assignment };
  };
  return { get, set, type: variable.type };
}

function placeOf(t: Translation, target: ts.Expression, isAlsoRead: boolean): Place {
  const node = unwrap(target);
  if (ts.isIdentifier(node)) return variablePlace(t, () => variableAt(t, node).code);
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) throw unsupported(node);
  const once = (value: Code, at: ts.Node): (() => Code) => (isAlsoRead ? reusable(t, value, at) : () => value);
  const whole = known(staticOwnerOf(t, node.expression) ?? expression(t, node.expression), node.expression);
  const written = keyOf(t, node);
  const { shape } = whole.type;
  const owner = once(whole, node.expression);
  const key = typeof written === "object" ? once(written, node.getChildAt(2)) : () => written;
  const get = (): Code => read(t, owner(), key(), node);
  const keyCode = (): Code => {
    const each = key();
    return typeof each === "object" ? each : typeof each === "string" ? textLiteral(each) : numberLiteral(each);
  };
  const setBy =
    (write: (item: string) => string): Place["set"] =>
    (value) =>
      code(write(convert(t, value, whole.type.item).text), new Type("void"));

  if (isDictionary(t, whole, written)) {
    const [map, name] = [owner(), asText(t, keyCode(), node).text];
    if (!t.knows(target.parent, "isValueUsed"))
      return { get, set: setBy((item) => call(`${operand(map)}.put`, name, item)) };
    const { item } = whole.type;
    return { get, set: (value) => code(call("Lists.put", map.text, name, convert(t, value, item).text), item) };
  }
  if (shape.kind === "record" && !shape.fields.has(String(written)))
    shape.fields.set(String(written), new Type("unknown", { mayBeUndefined: true }));
  const isField =
    shape.kind === "tuple"
      ? typeof written === "number" && written < shape.args.length
      : shape.kind === "record" || t.owners.has(shape.className);
  if (isField && getterOf(t, whole, String(written))) throw unsupported(node);
  if (isField) return variablePlace(t, get);
  if (typeof written === "string" || whole.isIterable || !["tuple", "list"].includes(shape.kind))
    throw unsupported(node);
  const [list, index] = [asList(t, owner(), node).text, asIndex(keyCode(), node)];
  return { get, set: setBy((item) => call("Lists.set", list, index, item)) };
}

export function assignment(t: Translation, node: ts.BinaryExpression): Code {
  const operator = node.operatorToken.getText().slice(0, -1);
  const { left } = node;
  if (
    !operator &&
    ts.isPropertyAccessExpression(left) &&
    left.name.text === "length" &&
    constantOf(t, node.right) === 0
  ) {
    const owner = known(expression(t, left.expression), left);
    if (["list", "tuple"].includes(owner.type.kind))
      return code(`${operand(asList(t, owner, left))}.clear()`, new Type("void"));
  }
  // Java shows an exception by the name of its class.
  if (
    left.getText() === "this.name" &&
    isA(t, selfOf(t, (left as ts.PropertyAccessExpression).expression).type, "Error")
  )
    return code("", new Type("void"));
  const place = placeOf(t, left, operator !== "");
  const right = (): Code => expression(t, node.right, place.type);
  if (!operator) return place.set(right());
  const before = place.get();
  if (["??", "||", "&&"].includes(operator)) return place.set(logical(t, node, operator, before, right));
  const value = right();
  const after = place.set(operate(t, node, operator, before, value));
  const expanded = `${before.text} = ${before.text} ${operator} `;
  if (!after.text.startsWith(expanded) || !(before.holds || before.type.kind === "string")) return after;
  const rest = after.text.slice(expanded.length);
  return { ...after, text: `${before.text} ${operator}= ${rest === `(${value.text})` ? value.text : rest}` };
}

export function step(t: Translation, node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression): Code {
  const sign = node.operator === ts.SyntaxKind.PlusPlusToken ? "+" : "-";
  const place = placeOf(t, node.operand, true);
  if (place.type) widenEnumToValue(t, place.type);
  const before = place.get();
  if (!place.type?.isNumber || place.type.isNullable || place.type.traits.mayBeInfinite)
    return { ...place.set(arithmetic(numeric(before, node), sign, numberLiteral(1))), type: new Type("void") };
  const text = ts.isPrefixUnaryExpression(node) ? `${sign}${sign}${before.text}` : `${before.text}${sign}${sign}`;
  return { ...before, text, precedence: Precedence.Unary };
}

export function deletion(t: Translation, node: ts.DeleteExpression): Code {
  const target = unwrap(node.expression);
  if (!ts.isElementAccessExpression(target)) throw unsupported(node);
  const [owner, key] = [known(expression(t, target.expression), target), expression(t, target.argumentExpression)];
  if (!isDictionary(t, owner, key)) throw unsupported(node);
  return code(call(`${operand(owner)}.remove`, asText(t, key, target).text), new Type("void"));
}
