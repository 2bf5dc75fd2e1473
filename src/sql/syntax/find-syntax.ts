import type { StatementSyntax } from "./ast.ts";

/** Every node of the syntax tree that is of this kind, at any depth. */
export function findSyntax<Node extends { kind: string }>(
  statements: readonly StatementSyntax[],
  kind: Node["kind"],
): Node[] {
  const seen = new Set<unknown>([statements]);
  // A set's iterator also visits the items that are added during the loop.
  for (const node of seen)
    for (const part of Object.values(node as object)) if (part && typeof part === "object") seen.add(part);
  return ([...seen] as Node[]).filter((node) => node.kind === kind);
}
