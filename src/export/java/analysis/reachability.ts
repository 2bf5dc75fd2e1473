// Java refuses both a statement that cannot be reached and a missing `return`, so its rules are followed exactly.
import ts from "typescript";
import { unwrap, descendantsOf } from "./script.ts";

export function isEndless(test: ts.Expression | undefined): boolean {
  const value = test && unwrap(test);
  return !value || value.kind === ts.SyntaxKind.TrueKeyword || (ts.isNumericLiteral(value) && value.text !== "0");
}

/** Returns the statements up to the first that cannot complete normally. Only those are written in Java. */
export function reachable(nodes: readonly ts.Statement[]): readonly ts.Statement[] {
  const end = nodes.findIndex((node) => !canComplete(node));
  return end < 0 ? nodes : nodes.slice(0, end + 1);
}

function isReachedWithin(node: ts.Node, outer: ts.Node): boolean {
  if (node === outer) return true;
  const { parent } = node;
  const siblings = ts.isBlock(parent) || ts.isCaseClause(parent) || ts.isDefaultClause(parent) ? parent.statements : [];
  return siblings.every((each) => each.pos >= node.pos || canComplete(each)) && isReachedWithin(parent, outer);
}

function isTargetOf(node: ts.Statement, isJump: (each: ts.Node) => boolean): boolean {
  const takes = (outer: ts.Node, jump: ts.Node): boolean =>
    ts.isIterationStatement(outer, false) || (ts.isSwitchStatement(outer) && ts.isBreakStatement(jump));
  return descendantsOf(node).some(
    (each) =>
      isJump(each) && ts.findAncestor(each, (outer) => takes(outer, each)) === node && isReachedWithin(each, node),
  );
}

export function canComplete(node: ts.Statement): boolean {
  const isLeft = (): boolean => isTargetOf(node, ts.isBreakStatement);
  if (ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node)) return false;
  if (ts.isBlock(node)) return node.statements.every(canComplete);
  if (ts.isIfStatement(node))
    return !node.elseStatement || canComplete(node.thenStatement) || canComplete(node.elseStatement);
  if (ts.isTryStatement(node)) {
    const { tryBlock, catchClause, finallyBlock } = node;
    const ends = [tryBlock, ...(catchClause ? [catchClause.block] : [])];
    return ends.some(canComplete) && (!finallyBlock || canComplete(finallyBlock));
  }
  if (ts.isDoStatement(node)) {
    const isTested = canComplete(node.statement) || isTargetOf(node, ts.isContinueStatement);
    return (isTested && !isEndless(node.expression)) || isLeft();
  }
  if (ts.isWhileStatement(node)) return !isEndless(node.expression) || isLeft();
  if (ts.isForStatement(node)) return !isEndless(node.condition) || isLeft();
  if (!ts.isSwitchStatement(node)) return true;
  const { clauses } = node.caseBlock;
  return !clauses.some(ts.isDefaultClause) || clauses.at(-1)!.statements.every(canComplete) || isLeft();
}
