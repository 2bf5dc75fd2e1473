import type { GraphNode } from "../../api/graph.ts";
import type { TableInfo } from "../../trace/table-info.ts";
import type { LiteralSyntax } from "../syntax/ast.ts";
import { findSyntax } from "../syntax/find-syntax.ts";
import { parseScript } from "../syntax/parse.ts";

/** Records each interval of weeks or quarters on the first operator that carries out its clause. */
export function markMisreadIntervals(text: string, sinks: readonly GraphNode[]): void {
  if (!/\b(week|quarter)s?\b/i.test(text)) return;
  const tables = tablesUpTo(sinks, new Set());
  for (const { from, span } of findSyntax<LiteralSyntax & { kind: "interval" }>([...parseScript(text)], "interval")) {
    if (from !== "WEEK" && from !== "QUARTER") continue;
    const table = tables.find(({ clauses }) =>
      clauses.some(({ start, end }) => start <= span.start && span.end <= end),
    );
    if (table) (table.misreadIntervals ??= []).push({ unit: from, span });
  }
}

/** An operator's inputs come before it. */
function tablesUpTo(nodes: readonly GraphNode[], seen: Set<GraphNode>): TableInfo[] {
  return nodes.flatMap((node) => {
    if (seen.has(node)) return [];
    seen.add(node);
    const inputs = node.inputs.flatMap(({ taps }) => taps.map((tap) => tap.node));
    return [...tablesUpTo(inputs, seen), ...(node.table ? [node.table] : [])];
  });
}
