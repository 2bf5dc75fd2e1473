import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { logicalName } from "../../types/model/logical.ts";
import { type Span, SqlError } from "../span.ts";
import type { ExpressionSyntax, Identifier, SelectSyntax } from "../syntax/ast.ts";
import { uniqueName } from "./algebra.ts";
import type { Block, NameSyntax } from "./block.ts";
import { isAggregateCall } from "./expressions.ts";
import { MOST_FIELDS } from "./limits.ts";
import { type ColumnPath, columnsOfTable, findColumn, spell, typeAt, unknownTable } from "./scope.ts";

export interface SelectItem {
  expression: ExpressionSyntax;
  name: string;
}

/** These are written like columns, and Flink names their results accordingly. */
const BARE_FUNCTIONS = /^(CURRENT_(DATE|TIME|TIMESTAMP)|LOCALTIME|LOCALTIMESTAMP)$/;

/** The select list with its stars written out, and a name for each item. */
export function expandSelectList({ items }: SelectSyntax, block: Block): SelectItem[] {
  const expanded: SelectItem[] = [];
  const taken = new Set<string>();
  function add(expression: ExpressionSyntax, name: string): void {
    expanded.push({ expression, name });
    taken.add(name);
  }
  for (const { expression, alias } of items) {
    if (expression.kind !== "star") {
      add(expression, alias?.name ?? ownName(expression) ?? `EXPR$${expanded.length}`);
      continue;
    }
    const { qualifier, span } = expression;
    for (const [name, path] of expandStar(qualifier, span, block)) {
      const reference: NameSyntax = { kind: "name", parts: [...qualifier, { name, isQuoted: true, span }], span };
      block.bind(reference, path);
      add(reference, uniqueName(name, taken));
    }
    if (expanded.length > MOST_FIELDS) throw new SqlError(sqlNameMessages.tooWide(MOST_FIELDS), span);
  }
  return expanded;
}

function ownName(expression: ExpressionSyntax): string | undefined {
  if (expression.kind === "name") return expression.parts.at(-1)!.name;
  return expression.kind === "call" && BARE_FUNCTIONS.test(expression.name) ? expression.name : undefined;
}

function expandStar(qualifier: readonly Identifier[], span: Span, { scope }: Block): [string, ColumnPath][] {
  if (scope.length === 0) throw new SqlError(sqlNameMessages.starWithoutFrom(), span);
  const columns = qualifier.length === 0 ? scope.filter(({ isMerged }) => !isMerged) : columnsOfTable(scope, qualifier);
  const namesByInput = new Map(columns.map(({ table }) => [table, new Set<string>()]));
  for (const { name, table } of columns) {
    if (namesByInput.get(table)!.has(name)) throw new SqlError(sqlNameMessages.repeatedColumn(name), span);
    namesByInput.get(table)!.add(name);
  }
  if (columns.length > 0) return columns.map((column) => [column.name, { column, fields: [] }]);
  const row = findColumn(scope, qualifier);
  if (!row) throw unknownTable(scope, qualifier[0]!);
  const type = typeAt(row);
  if (type.kind !== "ROW")
    throw new SqlError(sqlNameMessages.notARow(`${spell(qualifier)}.*`, logicalName(type)), span);
  return type.names.map((name, position) => [name, { ...row, fields: [...row.fields, position] }]);
}

/** `ORDER BY` and `QUALIFY` can name the items of the select list, which there win over columns. */
export function substituteAliases(
  root: ExpressionSyntax,
  items: readonly SelectItem[],
  block: Block,
): ExpressionSyntax {
  const substituted = new Map<ExpressionSyntax, ExpressionSyntax>();
  function substitute(syntax: ExpressionSyntax): ExpressionSyntax {
    if (!substituted.has(syntax)) substituted.set(syntax, rewrite(syntax));
    return substituted.get(syntax)!;
  }
  function rewrite(syntax: ExpressionSyntax): ExpressionSyntax {
    switch (syntax.kind) {
      case "name": {
        const [item, second] = items.filter(({ name }) => syntax.parts.length === 1 && name === syntax.parts[0]!.name);
        if (second) throw new SqlError(sqlNameMessages.repeatedColumn(second.name), syntax.span);
        return item?.expression ?? syntax;
      }
      case "call":
        return isAggregateCall(syntax, block) ? syntax : { ...syntax, args: syntax.args.map(substitute) };
      case "field":
        return { ...syntax, row: substitute(syntax.row) };
      case "cast":
      case "inQuery":
        return { ...syntax, operand: substitute(syntax.operand) };
      default:
        return syntax;
    }
  }
  return substitute(root);
}
