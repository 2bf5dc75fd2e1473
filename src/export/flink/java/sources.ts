import { defineClass } from "../../../java/check/classes.ts";
import { Compilation, type SourceFile } from "../../../java/check/compilation.ts";
import type { Imports } from "../../../java/check/imports.ts";
import { withStepLimit } from "../../../java/check/limits.ts";
import { checkProgram } from "../../../java/check/program.ts";
import { SourceClass } from "../../../java/check/source-symbols.ts";
import type { CompilationUnit, Import } from "../../../java/syntax/ast.ts";
import { type Token, tokenize } from "../../../java/syntax/tokens.ts";
import { exportMessages } from "../../../messages/en/export.ts";
import { CodedError, type Message } from "../../../messages/message.ts";

export interface JavaFile {
  /** Under `src/main/java`. */
  path: string;
  text: string;
}

export interface JavaJob {
  /** The name that `Class.forName` takes. */
  mainClass: string;
  /** The main class's file comes first. */
  files: JavaFile[];
  /** The tokens of those files. Their line numbers run on through all of the program's files. */
  tokens: Token[];
  /** The names that the files import or need to import, except the user's own classes. */
  imports: { name: string; line: number }[];
  notes: { line: number; coded: Message }[];
}

/** Text from a web page has other spaces, or prose around it, which javac refuses. */
function withOnlyJava(text: string): string {
  const tokens = tokenize(text, { keepsComments: true });
  const gapBefore = (place: number): string =>
    text.slice(tokens[place - 1]?.end, tokens[place]?.start).replace(/[^\t\r\n]/g, " ");
  return (
    tokens.map(({ start, end }, place) => gapBefore(place) + text.slice(start, end)).join("") + gapBefore(tokens.length)
  );
}

function classNameIn({ name, isStatic, onDemand }: Import): string {
  return isStatic && !onDemand ? name.replace(/\.[^.]+$/, "") : name;
}

/** The classes of libraries that a unit names in full, after its imports. */
function qualifiedNamesIn(tokens: readonly Token[], { types }: CompilationUnit): { name: string; line: number }[] {
  return tokens.flatMap(({ text, start, line }, place) => {
    if (!/^(org|com|lombok)$/.test(text) || start < types[0]!.span.start || tokens[place - 1]?.text === ".") return [];
    const following = tokens.slice(place, place + 30).map((each) => each.text);
    const name = /^([a-z]\w* \. )+[A-Z]\w*/.exec(following.join(" "))?.[0];
    return name ? { name: name.replaceAll(" ", ""), line } : [];
  });
}

/** Finds the compilation units that javac will need. That includes classes that are only imported. */
function neededUnits(files: readonly SourceFile[], packageName: string, topLevel: string): Map<Imports, SourceClass[]> {
  const compilation = new Compilation(files);
  compilation.findSource(topLevel, packageName, 0);
  const units = new Map<Imports, SourceClass[]>();
  function addUnit(imports: Imports): void {
    if (units.has(imports)) return;
    const classes = compilation.classesIn(imports.file).filter(({ scope }) => scope.imports === imports);
    units.set(imports, classes);
    for (const each of classes) compilation.needed.add(each);
    for (const each of imports.unit.imports) imports.qualifiedClass(classNameIn(each));
  }
  withStepLimit(() => {
    for (const symbol of compilation.needed) {
      defineClass(symbol);
      addUnit(symbol.scope.imports);
    }
  });
  return units;
}

/** A unit stays as it is, unless it lacks imports, or shares its file or its public classes. */
function filesOf(
  { unit, guessed }: Imports,
  classes: readonly SourceClass[],
  source: string,
  isAlone: boolean,
): JavaFile[] {
  const text = withOnlyJava(source);
  const folder = unit.packageName.replaceAll(".", "/").replace(/.$/, "$&/");
  const added = guessed.filter(({ packageName }) => packageName !== "").map(({ name }) => `import ${name};\n`);
  const publics = classes.filter(({ modifiers }) => modifiers.has("public"));
  const pathOf = ({ simpleName }: SourceClass): string => `${folder}${simpleName}.java`;
  if (isAlone && added.length === 0 && publics.length <= 1) return [{ path: pathOf(publics[0] ?? classes[0]!), text }];

  const imports = [...unit.imports.map(({ span }) => `${text.slice(span.start, span.end)}\n`), ...added.sort()].join(
    "",
  );
  const header = (unit.packageName && `package ${unit.packageName};\n\n`) + (imports && `${imports}\n`);
  return classes.map((symbol) => {
    const { start, end } = symbol.declaration.span;
    const comments = /(?:\/\*(?:(?!\*\/)[^])*\*\/\s*|^[ \t]*\/\/.*\s*)*$(?![^])/m.exec(
      text.slice(Math.max(0, start - 2000), start),
    )![0];
    return { path: pathOf(symbol), text: `${header}${comments}${text.slice(start, end)}\n` };
  });
}

/** The user's classes as files that javac takes. The parser must be loaded. */
export function javaJobOf(files: readonly SourceFile[]): JavaJob {
  const { binaryName, packageName } = checkProgram(files).main.owner;
  const topLevel = binaryName.replace(/^.*\./, "").split(/(?<=.)\$(?=.)/)[0]!;
  const job: JavaJob = { mainClass: binaryName, files: [], tokens: [], imports: [], notes: [] };
  for (const [imports, classes] of neededUnits(files, packageName, topLevel)) {
    const { unit, file, linesBefore, compilation } = imports;
    const { text } = files[file]!;
    const tokens = tokenize(text).filter(({ start }) => start >= unit.span.start && start < unit.span.end);
    if (classes.some(({ simpleName }) => !tokens.some((token) => token.text === simpleName)))
      throw new CodedError(exportMessages.bareJava());
    job.files.push(...filesOf(imports, classes, text, compilation.classesIn(file).length === classes.length));
    for (const token of tokens) job.tokens.push({ ...token, line: linesBefore + token.line });

    for (const { name } of imports.guessed.filter((each) => !(each instanceof SourceClass)))
      job.imports.push({ name, line: linesBefore + unit.span.line });
    for (const { name, line } of qualifiedNamesIn(tokens, unit)) {
      const isOwn = [...compilation.needed].some((each) => name.startsWith(each.name));
      if (!isOwn) job.imports.push({ name, line: linesBefore + line });
    }
    for (const imported of unit.imports) {
      const {
        name,
        span: { line },
        onDemand,
      } = imported;
      const found = imports.qualifiedClass(classNameIn(imported));
      const isOwnPackage = onDemand && [...compilation.needed].some((each) => each.packageName === name);
      if (!(found instanceof SourceClass)) {
        if (!isOwnPackage) job.imports.push({ name, line: linesBefore + line });
      } else if (!name.startsWith(found.name))
        job.notes.push({ line: linesBefore + line, coded: exportMessages.otherPackage(name) });
    }
  }
  if (job.files.length === 0) throw new CodedError(exportMessages.bareJava());
  return job;
}
