import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { upperBounds } from "./bounds.ts";
import { prepareBranches } from "./conditionals.ts";
import { isConstant } from "./constants.ts";
import { toPrimitive } from "./conversions.ts";
import { checkTo, checkValue, prepare } from "./expressions.ts";
import type { Argument, Prepared } from "./inference.ts";
import { isString } from "./library-symbols.ts";
import { findField } from "./members.ts";
import { canComplete } from "./reachability.ts";
import { widens } from "./relations.ts";
import type { Jump, Scope } from "./scope.ts";
import { checkSequence } from "./statements.ts";
import type { Expression, Statement, SwitchCase, SwitchParts } from "./tree.ts";
import { INT, type Type, typeText, unboxed } from "./types.ts";

type Switch = ast.SwitchStatement | ast.SwitchExpression;

function checkLabel(node: ast.Expression, type: Type, scope: Scope): Expression | string | number {
  if (type.kind === "unknown") return scope.refuseUnknown(node.span, type);
  if (type.kind === "class" && type.symbol.kind === "enum") {
    const name = "name" in node ? node.name : "";
    // No value can be a constant that the library lacks, so its case is simply never taken.
    if (type.symbol.library || findField(type.symbol, name)?.isEnumConstant) return name;
    return scope.error(node.span, javaCheckMessages.notEnumConstant(type.symbol.simpleName));
  }
  const value = checkTo(node, type, scope);
  if (isConstant(value)) return value.value as string | number;
  return value.kind === "refusal" ? value : scope.error(node.span, javaCheckMessages.constantRequired());
}

function checkParts(node: Switch, target: Jump, outer: Scope, inner: Scope): SwitchParts {
  let selector = checkValue(node.selector, outer);
  const primitive = unboxed(selector.type);
  let type = primitive ?? upperBounds(selector.type)[0]!;
  const isEnum = type.kind === "class" && type.symbol.kind === "enum";
  const on = isEnum ? "enum" : isString(type) ? "string" : "int";
  if (primitive && widens(primitive, INT)) selector = toPrimitive(selector, INT);
  else if (type.kind === "unknown") selector = outer.refuseUnknown(node.selector.span, type, [selector]);
  else if (on === "int")
    ({ type } = selector = outer.error(node.selector.span, javaCheckMessages.badSelector(typeText(type))));

  const seen = new Set<string | number>();
  let scope = inner;
  const cases = node.cases.map(({ labels: nodes, isDefault, isArrow, body: statements, span }): SwitchCase => {
    const labels = nodes.map((each) => {
      const label = checkLabel(each, type, outer);
      if (typeof label === "object") {
        // Without the label's value, nobody can tell which case is taken.
        if (selector.kind !== "refusal") selector = label;
        return each.span.start;
      }
      if (seen.has(label)) outer.report(each.span, javaCheckMessages.duplicateLabel());
      seen.add(label);
      return label;
    });
    const body: Statement[] = [];
    scope = checkSequence(statements, scope, body);
    if (isArrow && canComplete(body)) {
      if (node.kind === "switchExpression") outer.report(span, javaCheckMessages.missingYield());
      target.isLeft = true;
      body.push({ kind: "break", line: outer.lineOf(span), target });
    }
    return { labels, isDefault, body };
  });
  if (node.kind === "switchExpression" && selector.kind !== "refusal" && !cases.some(({ isDefault }) => isDefault)) {
    const covers =
      isEnum &&
      type.kind === "class" &&
      type.symbol.fields.every((field) => !field.isEnumConstant || seen.has(field.name));
    if (!covers) outer.report(node.selector.span, javaCheckMessages.notExhaustive());
  }
  return { selector, on, cases, target };
}

export function checkSwitch(node: ast.SwitchStatement, scope: Scope): Statement {
  const target = scope.newJump();
  const inner = scope.with({ kind: "jump", of: "switch", labels: [], target });
  return { kind: "switch", line: scope.lineOf(node.span), ...checkParts(node, target, scope, inner) };
}

export function prepareSwitchExpression(node: ast.SwitchExpression, outer: Scope): Prepared {
  const target = outer.newJump();
  const branches: Argument[] = [];
  const yields: { value: Expression }[] = [];
  const checkYield = (value: ast.Expression, scope: Scope): Statement => {
    branches.push({ value: prepare(value, scope), span: value.span });
    // The value is put in once the type of the whole is known.
    const statement: Statement = {
      kind: "yield",
      line: scope.lineOf(value.span),
      value: scope.refuseUnknown(value.span),
      target,
    };
    yields.push(statement);
    return statement;
  };
  const parts = checkParts(node, target, outer, outer.with({ kind: "switchExpression", checkYield }));
  if (branches.length === 0 || canComplete(parts.cases.at(-1)!.body)) {
    if (!target.isLeft) outer.report(node.span, javaCheckMessages.missingYield());
    return outer.refuseUnknown(node.span);
  }
  return prepareBranches(branches, outer, (values, type) => {
    values.forEach((value, place) => (yields[place]!.value = value));
    return { kind: "switchExpression", type, line: outer.lineOf(node.span), ...parts };
  });
}
