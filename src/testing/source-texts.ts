import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

function isSum(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
}

/** The strings and templates of a file, with `{}` for a gap. Those that are joined by + count as one. */
function textsIn(path: string): string[] {
  const texts: string[] = [];
  function format(node: ts.Node): string {
    if (ts.isStringLiteralLike(node)) return node.text;
    if (isSum(node)) return format(node.left) + format(node.right);
    if (ts.isTemplateExpression(node)) {
      for (const { expression } of node.templateSpans) visit(expression);
      return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("{}");
    }
    visit(node);
    return "{}";
  }
  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node) || isSum(node)) texts.push(format(node));
    else ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
  return texts;
}

/** The strings of each source file, keyed by its path from src. Tests are left out. */
export function sourceTexts(folders: readonly string[]): Map<string, string[]> {
  return new Map(
    folders
      .flatMap((folder) =>
        readdirSync(`src/${folder}`, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
      )
      .filter((path) => /(?<!\.test)\.ts$/.test(path))
      .map((path) => [path, textsIn(`src/${path}`)]),
  );
}
