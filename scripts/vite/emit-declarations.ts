import { join, posix, relative } from "node:path";
import ts from "typescript";

export interface Declarations {
  /** The text of each declaration file, by its path from `index.d.ts`'s folder. */
  files: Record<string, string>;
  /** The source files that they were made from. */
  sources: string[];
}

const RELATIVE_IMPORT = /((?:from |import |import\(|module )"\.\.?\/[^"]+)\.ts"/g;

const formatHost: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getNewLine: () => "\n",
};

/** Declares `src/index.ts` and whatever its public types mention, which leaves out the engine. */
export function emitDeclarations(root: string): Declarations {
  const sourceRoot = join(root, "src");
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const program = ts.createProgram([join(sourceRoot, "index.ts")], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });

  const files: Record<string, string> = {};
  const reached = new Set(["index.ts"]);
  for (const path of reached) {
    const text = declare(program, join(sourceRoot, path));
    // Consumers may not allow ".ts" in imports; ".js" resolves under every module setting.
    files[path.replace(/\.ts$/, ".d.ts")] = text.replace(RELATIVE_IMPORT, '$1.js"');
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith(".")) {
        throw new Error(`src/${path} exposes types of "${fileName}", which users lack. Mark their uses @internal.`);
      }
      reached.add(posix.join(posix.dirname(path), fileName));
    }
  }
  const sources = program.getSourceFiles().map(({ fileName }) => fileName);
  return { files, sources: sources.filter((file) => !relative(root, file).includes("node_modules")) };
}

function declare(program: ts.Program, file: string): string {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`Cannot declare ${file}: there is no such file.`);
  let declaration = "";
  const { diagnostics } = program.emit(source, (_name, text) => (declaration = text));
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, formatHost));
  return declaration;
}
