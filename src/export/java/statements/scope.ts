// The variables that are in scope at a place in the script.
import ts from "typescript";
import { isWithin } from "../analysis/usage.ts";
import { dependent, outOfReach, unsupported } from "../refusal.ts";
import type { Translation, Variable } from "../translation.ts";

export type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

export function variableOf(t: Translation, declaration: ts.Node | undefined, use: ts.Node): Variable {
  if (declaration) t.learn(declaration, "isRead");
  const variable = declaration && t.pass.variables.get(declaration);
  if (!variable) throw unsupported(use);
  const { boundary } = t.frame;
  if (boundary && !variable.isStatic && !isWithin(declaration, boundary)) throw outOfReach(use);
  if (variable.isRefused) t.frame.refusals.push(dependent(use));
  return variable;
}

export const variableAt = (t: Translation, node: ts.Identifier): Variable =>
  variableOf(t, t.usage.declarationOf(node), node);

/** Returns the names that a method reads from outside, and so cannot use for its own variables. */
export function namesSeenFrom(t: Translation, node: ts.Node): Set<string> {
  return new Set([
    "dataFolder",
    ...t.usage.freeVariablesOf(node).flatMap((each) => t.pass.variables.get(each)?.name ?? []),
  ]);
}
