const TEXT = /"[^"\\]*"|'[^'\\]*'/g;
const COMPARISON = /[=!]==?|(?<![<>])[<>]=/g;
const ARROW = /^\(?[\w$,\s]*\)?\s*=>([^]*)$/;
/**
 * Matches an expression with no call, assignment, block or template. An opening bracket after a value would be a call.
 */
const PLAIN_EXPRESSION = /^[\w$\s.,?:[\]()!<>&|*%+-]*$/;
const EFFECT = /[\w$\].)]\s*\(|\+\+|--|\b(delete|new|await|yield)\b/;

/**
 * Whether a function's text shows that it neither changes nor keeps what it is given, as `(r) => r.ts` does. Such a
 * function cannot tell a record from its copy. In any doubt the answer is no.
 */
export function onlyReads(fn: unknown): boolean {
  if (typeof fn !== "function") return false;
  const body = ARROW.exec(Function.prototype.toString.call(fn))?.[1]?.replace(TEXT, "0").replace(COMPARISON, " < ");
  return body !== undefined && PLAIN_EXPRESSION.test(body) && !EFFECT.test(body);
}
