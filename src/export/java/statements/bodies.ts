// A function's body, or the marked method that takes the place of one that has no translation.
import ts from "typescript";
import { canComplete } from "../analysis/reachability.ts";
import { type FunctionNode, lineOf } from "../analysis/script.ts";
import { block, call, commentLines, stringLiteral, unusedName } from "../output/text.ts";
import type { Refusal } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { contents } from "./statements.ts";

/** Translates a function's body. The current frame's `leave` says what a `return` becomes. */
export function bodyLines(t: Translation, fn: FunctionNode): string[] {
  const { body } = fn;
  const leave = (value?: ts.Expression): string[] => t.withPrelude(() => t.frame.leave!(value, true));
  if (!ts.isBlock(body)) return leave(body);
  const lines = contents(t, body);
  if (!canComplete(body)) return lines;
  return [...lines, ...(isEndUnreached(t, fn, body) ? [UNREACHED] : leave())];
}

export const UNREACHED = 'throw new IllegalStateException("No case matched.");';

/** TypeScript knows when a switch covers every case, but Java still requires a `return` after it. */
function isEndUnreached({ checker }: Translation, fn: FunctionNode, body: ts.Block): boolean {
  const last = body.statements.at(-1);
  const result = checker.getSignatureFromDeclaration(fn)!.getReturnType();
  return (
    last !== undefined && ts.isSwitchStatement(last) && !checker.isTypeAssignableTo(checker.getUndefinedType(), result)
  );
}

function sourceOf(node: ts.Node): string {
  const { character } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
  const [first, ...rest] = node.getText().split("\n");
  const margin = Math.min(character, ...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return [first, ...rest.map((line) => line.slice(margin))].join("\n");
}

/** Lists why `node` is refused, and gives a call to a method that throws. */
export function markUntranslated(t: Translation, node: ts.Node, refusals: readonly Refusal[]): string {
  const causes = refusals.filter(({ isConsequence }) => !isConsequence);
  const remarks = (causes.length ? causes : refusals.slice(0, 1)).map((each) => ({
    line: lineOf(each.node),
    message: each.message,
    coded: each.coded,
  }));
  t.pass.refusals.push(...remarks);
  const { markedMethods } = t.pass;
  const { line, message } = remarks[0]!;
  const isTaken = (each: string): boolean => markedMethods.has(each) || t.frame.names.has(each);
  const wanted = `untranslatedLine${line}`;
  const name = isTaken(wanted) ? unusedName(`${wanted}_`, (each) => each.endsWith("_") || isTaken(each)) : wanted;
  const explanation = [
    "TODO: Write this in Java.",
    ...new Set(remarks.map((each) => `Line ${each.line}: ${each.message}`)),
    "",
    sourceOf(node),
  ];
  const thrown = call(
    "new UnsupportedOperationException",
    stringLiteral(`Line ${line} was not translated. ${message}`),
  );
  markedMethods.set(
    name,
    [
      ...commentLines(explanation.join("\n")),
      block(`private static RuntimeException ${name}()`, [`throw ${thrown};`]),
    ].join("\n"),
  );
  return `${name}()`;
}
