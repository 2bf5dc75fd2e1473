// Expressions with several branches: `?:`, and the values of a switch.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { leastUpperBound } from "./bounds.ts";
import { isConstant } from "./constants.ts";
import { coerce, fitsAsConstant } from "./conversions.ts";
import { checkCondition, finish, prepare } from "./expressions.ts";
import { type Argument, constrain, type Poly, type Prepared } from "./inference.ts";
import { boxed } from "./library-symbols.ts";
import { bindingsWhen, isNumeric, promote } from "./operators.ts";
import { roughlyFits } from "./overloads.ts";
import { isIdentical } from "./relations.ts";
import type { Scope } from "./scope.ts";
import type { Expression } from "./tree.ts";
import { BOOLEAN, BYTE, CHAR, INT, SHORT, type Type, typeText, unboxed, VOID } from "./types.ts";

/** The type of branches that are all booleans or all numbers. */
function primitiveTypeOf(values: readonly Expression[]): Type | undefined {
  const types = values.map(({ type }) => unboxed(type));
  if (types.includes(undefined)) return undefined;
  if (values.every(({ type }) => isIdentical(type, values[0]!.type))) return values[0]!.type;
  if (types.every((type) => type === BOOLEAN)) return BOOLEAN;
  if (!types.every(isNumeric)) return undefined;
  const narrow = [BYTE, SHORT, CHAR].find(
    (type) =>
      types.includes(type) &&
      values.every((value, place) => {
        const own = types[place];
        return own === type || (own === BYTE && type === SHORT) || (own === INT && fitsAsConstant(value, type));
      }),
  );
  return narrow ?? promote(...types);
}

export function prepareBranches(
  given: readonly Argument[],
  scope: Scope,
  build: (values: Expression[], type: Type) => Expression,
): Poly {
  const branches = given.map(({ value, span }) => {
    const isVoid = value.kind !== "poly" && value.type === VOID;
    return { value: isVoid ? scope.error(span, javaCheckMessages.voidNotAllowed()) : value, span };
  });
  return {
    kind: "poly",
    describe: () =>
      branches.map(({ value }) => (value.kind === "poly" ? value.describe() : typeText(value.type)))[0] ?? "",
    constrain: (target, queue, isLoose) => branches.every(({ value }) => constrain(value, target, queue, isLoose)),
    roughlyFits: (target) => branches.every(({ value }) => roughlyFits(value, target)),
    complete(target) {
      if (target)
        return build(
          branches.map(({ value, span }) => finish(value, target, span, scope)),
          target,
        );
      const values = branches.map(({ value }) => (value.kind === "poly" ? value.complete(undefined) : value));
      const type = primitiveTypeOf(values) ?? leastUpperBound(values.map((value) => boxed(value.type)));
      return build(
        values.map((value, place) => coerce(value, type, branches[place]!.span, scope)),
        type,
      );
    },
  };
}

export function prepareConditional(node: ast.Conditional, scope: Scope): Prepared {
  const condition = checkCondition(node.condition, scope);
  const branches = [node.then, node.else].map((branch, place) => ({
    value: prepare(branch, scope.withLocals(bindingsWhen(condition, place === 0))),
    span: branch.span,
  }));
  const poly = prepareBranches(branches, scope, (values, type) => {
    const [whenTrue, whenFalse] = values as [Expression, Expression];
    if (isConstant(condition) && values.every(isConstant)) return condition.value ? whenTrue : whenFalse;
    return { kind: "conditional", type, line: scope.lineOf(node.span), condition, whenTrue, whenFalse };
  });
  const values = branches.flatMap(({ value }) => (value.kind === "poly" ? [] : value));
  const standsAlone =
    values.length === 2 && (primitiveTypeOf(values) || values.some(({ type }) => type.kind === "unknown"));
  return standsAlone ? poly.complete(undefined) : poly;
}
