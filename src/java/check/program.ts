import { javaCheckMessages } from "../../messages/en/java-check.ts";
import { CodedError } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";
import { outlineJava } from "../syntax/index.ts";
import { defineClass, settleCaptures } from "./classes.ts";
import { Compilation, type Diagnostic, type SourceFile, START } from "./compilation.ts";
import { isString, librarySymbol } from "./library-symbols.ts";
import { withStepLimit } from "./limits.ts";
import type { SourceClass } from "./source-symbols.ts";
import type { MethodSymbol } from "./symbols.ts";
import type { Program } from "./tree.ts";

export class CompileError extends CodedError {
  /** The index of the file, within which the span counts. */
  readonly file: number;
  readonly span: Span;

  constructor({ message, file, span }: Omit<Diagnostic, "severity">) {
    super(message);
    this.file = file;
    this.span = span;
  }
}

/** Checks the main class and all that it needs, and throws the first error. The parser and the library must be loaded. */
export function checkProgram(files: readonly SourceFile[]): Program {
  const compilation = new Compilation(files);
  let main: MethodSymbol | undefined;
  const diagnostics = checkNeeded(compilation, () => (main = chooseMain(compilation)));
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error || !main) throw new CompileError(error ?? { file: 0, span: START, message: javaCheckMessages.noMain() });
  const classes = compilation.definitions;
  settleCaptures(classes);
  const byName = new Map(
    classes.flatMap(({ symbol }) => [symbol.name, symbol.binaryName].map((name) => [name, symbol])),
  );
  return { classes, main, table: { find: (name) => byName.get(name) ?? librarySymbol(name.replaceAll("$", ".")) } };
}

/** Checks the classes that `start` marks as needed, and those that they mention. Diagnostics come in the order of the text. */
export function checkNeeded(compilation: Compilation, start: () => void): Diagnostic[] {
  try {
    withStepLimit(() => {
      start();
      for (const symbol of compilation.needed) defineClass(symbol);
    });
  } catch (error) {
    // Firefox has an error of its own for a full stack.
    if (!(error instanceof RangeError) && (error as Error).name !== "InternalError") throw error;
    compilation.diagnostics.push({ ...compilation.place, message: javaCheckMessages.tooComplex(), severity: "error" });
  }
  for (const { local, span, scope, isInLambda } of compilation.captures)
    if (local.isReassigned) scope.report(span, javaCheckMessages.notEffectivelyFinal(local.name, isInLambda));
  const places = new Set<string>();
  return compilation.diagnostics
    .filter(({ file, span, severity }) => places.size < places.add(`${file} ${span.start} ${severity}`).size)
    .sort((a, b) => a.file - b.file || a.span.start - b.span.start);
}

function isMain({ name, isStatic, parameters }: MethodSymbol): boolean {
  if (name !== "main" || !isStatic || parameters.length !== 1) return false;
  const { type } = parameters[0]!;
  return type.kind === "array" && isString(type.element);
}

function mainIn(symbol: SourceClass): MethodSymbol | undefined {
  // Looking at the symbols of a class would make all that its fields mention needed.
  const hasMain = symbol.memberNodes.some((node) => node.kind === "method" && node.name === "main");
  return (hasMain ? symbol.methods.find(isMain) : undefined) ?? symbol.nested.map(mainIn).find(Boolean);
}

/** The first file that has a main method wins, and in it the class that the file is named after, or else a public one. */
function chooseMain(compilation: Compilation): MethodSymbol | undefined {
  for (const [file, { name, text }] of compilation.files.entries()) {
    if (file > 0 && !outlineJava(text).some(({ hasMain }) => hasMain)) continue;
    const rank = ({ simpleName, modifiers }: SourceClass): number =>
      `/${name}`.endsWith(`/${simpleName}.java`) ? 0 : modifiers.has("public") ? 1 : 2;
    for (const symbol of compilation.classesIn(file).toSorted((a, b) => rank(a) - rank(b))) {
      const main = mainIn(symbol);
      if (!main) continue;
      compilation.needed.add(symbol);
      return main;
    }
  }
  return undefined;
}
