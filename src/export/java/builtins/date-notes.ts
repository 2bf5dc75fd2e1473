import ts from "typescript";
import { projectMessages } from "../../../messages/en/project.ts";
import { constantOf } from "../analysis/constants.ts";
import { allows } from "../json/declared.ts";
import type { Translation } from "../translation.ts";

const SAME_EVERYWHERE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/;

/** Notes each `Date.parse(text)` and `new Date(text)` whose result may depend on where it runs. */
export function noteDateParsing(t: Translation): void {
  for (const node of t.usage.nodes) {
    if (!(ts.isCallExpression(node) || ts.isNewExpression(node)) || node.arguments?.length !== 1) continue;
    if (!/^Date(\.parse)?$/.test(t.usage.libraryNameOf(node.expression) ?? "")) continue;
    const text = node.arguments[0]!;
    const mayBeText = allows([t.checker.getTypeAtLocation(text)], ts.TypeFlags.StringLike);
    if (mayBeText && !SAME_EVERYWHERE.test(String(constantOf(t, text)))) t.note(node, projectMessages.dateParsing());
  }
}
