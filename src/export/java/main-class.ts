// The job's class: the script's top level as `main`, with its constants, functions and classes around it.
import ts from "typescript";
import { commentsAbove } from "./analysis/script.ts";
import { isWithin } from "./analysis/usage.ts";
import { noteDateParsing } from "./builtins/date-notes.ts";
import { block, classBody } from "./output/text.ts";
import { markUntranslated } from "./statements/bodies.ts";
import { laidOut, statement } from "./statements/statements.ts";
import type { Translation } from "./translation.ts";
import { nameClasses } from "./types/own-classes.ts";

/** Translates a top-level statement. Its variables stay in scope for the statements after it. */
function topLevel(t: Translation, node: ts.Statement, mayBeStatic: boolean): { lines: string[]; isStatic: boolean } {
  const { lines, refusals, throws } = t.inFrame({ names: t.frame.names }, () => statement(t, node));
  const isStatic =
    mayBeStatic &&
    !refusals.length &&
    !throws &&
    lines.length === (node as ts.VariableStatement).declarationList.declarations.length;
  for (const [declaration, variable] of t.pass.variables)
    if (isWithin(declaration, node)) Object.assign(variable, { isStatic, isRefused: refusals.length > 0 });
  return { lines: refusals.length ? [`${markUntranslated(t, node, refusals)};`] : lines, isStatic };
}

export function mainClass(t: Translation): string {
  const { file } = t.script;
  const { patterns, members, markedMethods } = t.pass;
  nameClasses(t);
  const wanted = t.usage.staticConstants();
  const isConstant = (node: ts.Statement): boolean =>
    ts.isVariableStatement(node) &&
    node.declarationList.declarations.some((each) => wanted.has(each)) &&
    node.declarationList.declarations.every((each) => t.usage.canBeStatic(each));
  // A class may read a constant that is declared after it.
  const early = new Map(file.statements.filter(isConstant).map((node) => [node, topLevel(t, node, true)]));
  const constants: string[] = [];
  const lines = file.statements.flatMap((node) => {
    const translated = early.get(node) ?? topLevel(t, node, false);
    if (!translated.isStatic) return laidOut(t, node, translated.lines);
    constants.push(
      ...laidOut(
        t,
        node,
        translated.lines.map((line) => `private static final ${line}`),
      ),
    );
    return [];
  });
  const readsFiles = [...lines, ...members].some((text) => text.includes("new Path("));
  const start = readsFiles ? [block("if (args.length > 0)", ["dataFolder = args[0];"]), ""] : [];
  const heading = file.statements.filter(ts.isImportDeclaration).flatMap((each) => commentsAbove(each));
  const body = classBody(`public class ${t.request.className}`, [
    Array.from(
      patterns,
      ([pattern, name]) => `private static final Pattern ${name} = Pattern.compile(${pattern});`,
    ).join("\n"),
    constants.join("\n").trim(),
    readsFiles ? 'private static String dataFolder = "data";' : "",
    block("public static void main(String[] args) throws Exception", [
      ...start,
      lines.join("\n").trim(),
      ...commentsAbove(file.endOfFileToken),
    ]),
    ...members,
    ...markedMethods.values(),
  ]);
  if (body.includes("Timestamps.parseDate(")) noteDateParsing(t);
  return [...heading, body].join("\n");
}
