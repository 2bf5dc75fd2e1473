import type { QuerySyntax, SelectSyntax } from "../syntax/ast.ts";
import type { QueryContext, ResolvedQuery } from "./block.ts";
import { namesOfView, readTable } from "./from.ts";
import { resolveSelect } from "./select.ts";
import { resolveSetOperation } from "./set-operations.ts";
import { resolveValues } from "./values.ts";

/** What a query's rows are wanted for. */
export interface QueryUse {
  /**
   * Whether the rows are a statement's result. The order of any other rows means nothing, unless it decides a `LIMIT`.
   */
  isResult?: boolean;
  /** Whether the query's `WHERE` may name the columns of `context.outer`. */
  isCorrelated?: boolean;
  /** Whether the rows will be grouped for each outer row. */
  needsKeys?: boolean;
}

export function resolveQuery(query: QuerySyntax, context: QueryContext, use: QueryUse): ResolvedQuery {
  switch (query.kind) {
    case "select":
      return resolveSelect(query, context, use);
    case "table":
      return readTable(query.name, [], context);
    case "values":
      return resolveValues(query.rows, context, query.span);
    case "set":
      return resolveSetOperation(query, context);
    case "with": {
      const views = new Map(context.views);
      for (const view of query.views) {
        const { relation, names } = resolveQuery(view.query, { ...context, views }, {});
        views.set(view.name.name, { relation, names: namesOfView(names, view, view.query.span) });
      }
      return resolveQuery(query.query, { ...context, views }, use);
    }
    case "ordered": {
      const inner = query.query;
      if (inner.kind === "with")
        return resolveQuery({ ...inner, query: { ...query, query: inner.query } }, context, use);
      return resolveSelect(inner.kind === "select" ? inner : selectAll(inner), context, use, query);
    }
  }
}

function selectAll(query: QuerySyntax): SelectSyntax {
  const { span } = query;
  return {
    kind: "select",
    hints: [],
    isDistinct: false,
    items: [{ expression: { kind: "star", qualifier: [], span }, span }],
    itemsSpan: span,
    from: { kind: "query", query, isLateral: false, span },
    windows: [],
    span,
  };
}
