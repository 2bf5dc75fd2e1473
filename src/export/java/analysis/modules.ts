import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { lineCount, lineOffsets } from "../../../messages/file-lines.ts";
import { CodedError } from "../../../messages/message.ts";
import type { SourceFile } from "../../../runtime/source-files.ts";
import { importCandidates } from "../../../runtime/typescript-files.ts";

/** Several files joined into one script, since the translation writes one Java class. */
export interface JoinedScript {
  code: string;
  /** For each line of the joined script, from 1, the line of the program that it came from. */
  origins: number[];
}

function declaredNames(statement: ts.Statement): string[] {
  const nodes = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return nodes.flatMap((node) => {
    const name = ts.getNameOfDeclaration(node as ts.Declaration);
    return name && ts.isIdentifier(name) ? name.text : [];
  });
}

/** Each file comes after those that it imports, and loses its imports and the word `export`. */
export function joinModules(files: readonly SourceFile[]): JoinedScript {
  const offsets = lineOffsets(files);
  const linesOf = (place: number): number[] =>
    Array.from({ length: lineCount(files[place]!.text) }, (_, line) => offsets[place]! + line + 1);
  if (files.length === 1) return { code: files[0]!.text, origins: [0, ...linesOf(0)] };

  const [texts, origins] = [[] as string[], [0, 1]];
  const [visited, owners, fromLibrary] = [new Set<number>(), new Map<string, number>(), new Set<string>()];
  function add(place: number): void {
    if (place < 0 || visited.has(place)) return;
    visited.add(place);
    const { name } = files[place]!;
    let { text } = files[place]!;
    const file = ts.createSourceFile(name, text, ts.ScriptTarget.ES2023, true);
    const blank = (node: ts.Node): void => {
      text = text.slice(0, node.getStart()) + node.getText().replace(/[^\r\n]/g, " ") + text.slice(node.end);
    };
    const refuse = (node: ts.Node): never => {
      throw new CodedError(exportMessages.indirectImport(name, node.getText()));
    };
    for (const statement of file.statements) {
      if (ts.isExportDeclaration(statement) || ts.isExportAssignment(statement)) refuse(statement);
      if (ts.isImportDeclaration(statement)) {
        const { name: byDefault, namedBindings } = statement.importClause ?? {};
        const elements = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : undefined;
        if (byDefault || (namedBindings && !elements) || elements?.some((each) => each.propertyName)) refuse(statement);
        const specifier = (statement.moduleSpecifier as ts.StringLiteral).text;
        if (specifier === "tidemark") for (const each of elements ?? []) fromLibrary.add(each.name.text);
        else
          for (const candidate of importCandidates(name, specifier))
            add(files.findIndex((each) => each.name === candidate));
        blank(statement);
        continue;
      }
      for (const declared of declaredNames(statement)) {
        if ((owners.get(declared) ?? place) !== place) throw new CodedError(exportMessages.sameNameTwice(declared));
        owners.set(declared, place);
      }
      const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
      modifiers?.filter(({ kind }) => kind === ts.SyntaxKind.ExportKeyword).forEach(blank);
    }
    texts.push(text);
    origins.push(...linesOf(place));
  }
  add(0);
  return { code: [`import { ${[...fromLibrary].join(", ")} } from "tidemark";`, ...texts].join("\n"), origins };
}
