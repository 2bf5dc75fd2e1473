import type { Call, Expression } from "./expression.ts";
import { LIBRARY } from "./functions/library.ts";
import { type Computing, fits } from "./forms.ts";

/** The form that a call was typed by. Casts and the user's functions have none. */
export function formOf({ name, operands, userFunction }: Call): Computing | undefined {
  const forms = userFunction ? undefined : LIBRARY.get(name);
  return forms?.find((form) => !("rewrite" in form) && fits(form, operands)) as Computing | undefined;
}

/**
 * Makes a test of whether something holds for every subexpression. `BETWEEN` and similar calls share an operand, so
 * answers are cached.
 */
function holdsThroughout(holds: (part: Expression) => boolean): (expression: Expression) => boolean {
  const answers = new WeakMap<Expression, boolean>();
  return function check(expression): boolean {
    let answer = answers.get(expression);
    if (answer === undefined) {
      answer = holds(expression) && (expression.kind !== "call" || expression.operands.every(check));
      answers.set(expression, answer);
    }
    return answer;
  };
}

function isVolatile(part: Expression): boolean {
  return part.kind === "call" && Boolean(formOf(part)?.isVolatile);
}

/** Whether the same row always gives the same value. */
export const isDeterministic = holdsThroughout((part) => !isVolatile(part));

/** Whether an expression's value is known before the run. A user's function is called for every row. */
export const isConstant = holdsThroughout(
  (part) => part.kind === "literal" || (part.kind === "call" && !part.userFunction && !isVolatile(part)),
);
