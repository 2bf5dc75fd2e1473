import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import { type Span, SqlError } from "../span.ts";

// The parser and the later stages are recursive. These limits keep them quick, and well within the stack.

/** The limit counts UTF-16 units. */
export const LONGEST_SCRIPT = 200_000;
export const MOST_STATEMENTS = 1000;
/** The most columns, rows, arguments or other items in one list, and the most operands of `AND` or `OR`. */
export const LONGEST_LIST = 5000;
/** The most brackets, `CASE` expressions and types inside one another. */
export const DEEPEST_NESTING = 100;
/** The most levels of a syntax tree. Each link of a chain of joins, unions or operators but `AND` and `OR` is a level. */
export const DEEPEST_TREE = 400;

export function checkLength(text: string): void {
  if (text.length <= LONGEST_SCRIPT) return;
  throw new SqlError(sqlSyntaxMessages.tooLong(LONGEST_SCRIPT), { start: 0, end: 1, line: 1, column: 1 });
}

/** Adds the nodes right inside one, also those in its lists and clauses. `span` is of the nearest node that has one. */
function addParts(node: object, span: Span, parts: Map<object, Span>): void {
  if (Array.isArray(node) && node.length > LONGEST_LIST)
    throw new SqlError(sqlSyntaxMessages.listTooLong(LONGEST_LIST), span);
  for (const part of Object.values(node) as unknown[]) {
    if (typeof part !== "object" || part === null || part === span) continue;
    if ("kind" in part) parts.set(part, (part as { span?: Span }).span ?? span);
    else addParts(part, span, parts);
  }
}

export function checkTree(root: object, whole: Span): void {
  let level = new Map([[root, whole]]);
  for (let depth = 0; level.size > 0; depth++) {
    const next = new Map<object, Span>();
    for (const [node, span] of level) {
      if (depth > DEEPEST_TREE) throw new SqlError(sqlSyntaxMessages.chainTooLong(DEEPEST_TREE), span);
      addParts(node, span, next);
    }
    level = next;
  }
}
