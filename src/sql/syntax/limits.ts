import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import { type Span, SqlError } from "../span.ts";

// The parser and the later stages are recursive. These limits keep them well within the stack.

/** In UTF-16 units. */
export const LONGEST_SCRIPT = 500_000;
/** The most brackets, `CASE` expressions and types inside one another. */
export const DEEPEST_NESTING = 100;
/** The most levels of a syntax tree. Each link of a chain of joins, unions or operators but `AND` and `OR` is a level. */
export const DEEPEST_TREE = 400;

export function checkLength(text: string): void {
  if (text.length <= LONGEST_SCRIPT) return;
  throw new SqlError(sqlSyntaxMessages.tooLong(LONGEST_SCRIPT), { start: 0, end: 1, line: 1, column: 1 });
}

/** The nodes right inside one, also those in its lists and clauses. */
function addParts(node: object, parts: Set<object>): void {
  for (const part of Object.values(node) as unknown[]) {
    if (typeof part !== "object" || part === null) continue;
    if ("kind" in part) parts.add(part);
    else addParts(part, parts);
  }
}

export function checkDepth(root: object, whole: Span): void {
  let level = new Set([root]);
  let span = whole;
  for (let depth = 0; level.size > 0; depth++) {
    if (depth > DEEPEST_TREE) throw new SqlError(sqlSyntaxMessages.chainTooLong(DEEPEST_TREE), span);
    const next = new Set<object>();
    for (const node of level) {
      span = (node as { span?: Span }).span ?? span;
      addParts(node, next);
    }
    level = next;
  }
}
