import type { RowData } from "../../types/rows/row-base.ts";
import type { Expression, ExpressionScope } from "./expression.ts";
import { Generator } from "./generator.ts";
import { orUnset } from "./unset.ts";

export { isConstant, isDeterministic } from "./constants.ts";
export { evaluateConstant } from "./generator.ts";

const readRow = (index: number): string => `row.valueAt(${index})`;

export function compileExpression(expression: Expression, scope: ExpressionScope): (row: RowData) => unknown {
  const generator = new Generator(scope, readRow);
  return generator.finish("row", orUnset(generator.valueOf(expression), expression));
}

export function compileProjection(
  expressions: readonly Expression[],
  scope: ExpressionScope,
): (row: RowData) => unknown[] {
  const generator = new Generator(scope, readRow);
  return generator.finish(
    "row",
    `[${expressions.map((expression) => orUnset(generator.valueOf(expression), expression)).join()}]`,
  );
}

/** A condition that is unknown does not hold. */
export function compileJoinCondition(
  condition: Expression,
  leftArity: number,
  scope: ExpressionScope,
): (left: RowData, right: RowData) => boolean {
  const generator = new Generator(scope, (index) =>
    index < leftArity ? `left.valueAt(${index})` : `right.valueAt(${index - leftArity})`,
  );
  return generator.finish("left, right", `${generator.valueOf(condition)} === true`);
}
