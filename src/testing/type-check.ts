import { join } from "node:path";
import ts from "typescript";

const ROOT = "/project";

/** The errors of scripts, by file name, against declarations of the package, as the editor would check them. */
export function typeErrors(scripts: Record<string, string>, declarations: Record<string, string>): string[] {
  const files = new Map([
    [
      join(ROOT, "globals.d.ts"),
      "declare const console: Record<'log' | 'warn' | 'error', (...values: unknown[]) => void>;",
    ],
    ...Object.entries(scripts).map(([name, text]) => [join(ROOT, name), text] as const),
    ...Object.entries(declarations).map(([name, text]) => [join(ROOT, "node_modules/tidemark", name), text] as const),
  ]);
  const options: ts.CompilerOptions = {
    strict: true,
    noEmit: true,
    types: [],
    lib: ["lib.es2023.d.ts"],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => files.has(path) || ts.sys.fileExists(path);
  host.directoryExists = () => true;
  const program = ts.createProgram([...files.keys()], options, host);
  return ts.getPreEmitDiagnostics(program).map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}
