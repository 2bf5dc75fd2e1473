// What the editor asks about code that is being typed.
import { type LibraryClass, libraryClasses } from "../runtime/declare.ts";
import { upperBounds } from "./bounds.ts";
import { Compilation, type Diagnostic, type SourceFile } from "./compilation.ts";
import { likeliestClass } from "./imports.ts";
import { objectType } from "./library-symbols.ts";
import { allFields, allMethods, isAccessible } from "./members.ts";
import type { Meaning } from "./names.ts";
import { checkNeeded } from "./program.ts";
import type { Scope } from "./scope.ts";
import { SourceClass } from "./source-symbols.ts";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "./symbols.ts";
import { asSuper, type ClassType, memberType, type Type, typeText } from "./types.ts";

export interface Completion {
  name: string;
  kind: "method" | "field" | "class" | "variable";
  /** A signature such as `String substring(int, int)`, or a class's qualified name. */
  signature: string;
}

function checkFile(
  files: readonly SourceFile[],
  file: number,
): { compilation: Compilation; diagnostics: Diagnostic[] } {
  const compilation = new Compilation(files);
  const diagnostics = checkNeeded(compilation, () => {
    for (const symbol of compilation.classesIn(file)) compilation.needed.add(symbol);
  });
  return { compilation, diagnostics };
}

/** The diagnostics for every class in the file, whether or not the job uses it. */
export function diagnosticsOf(files: readonly SourceFile[], file: number): Diagnostic[] {
  return checkFile(files, file).diagnostics.filter((diagnostic) => diagnostic.file === file);
}

/** What may stand where the file has the completion mark. */
export function completionsAt(files: readonly SourceFile[], file: number): Completion[] {
  const { completion } = checkFile(files, file).compilation;
  if (!completion) return [];
  return completion.target ? membersOf(completion.target, completion.scope) : namesIn(completion.scope);
}

function describeClass({ simpleName, name }: Pick<ClassSymbol, "simpleName" | "name">): Completion {
  return { name: simpleName, kind: "class", signature: name };
}

function describeMember(member: FieldSymbol | MethodSymbol, site: ClassType): Completion {
  const owner = member.isStatic ? undefined : asSuper(site, member.owner);
  const text = (type: Type): string => typeText(owner ? memberType(type, owner) : type).replaceAll("capture of ", "");
  const { name } = member;
  if (member.kind === "field") return { name, kind: "field", signature: `${text(member.type)} ${name}` };
  const list = member.parameters.map(({ type }) => text(type)).join(", ");
  return {
    name,
    kind: "method",
    signature: `${text(member.result)} ${name}(${member.isVarargs ? list.replace(/\[\]$/, "...") : list})`,
  };
}

function membersIn(site: ClassType, scope: Scope, isStatic?: boolean): Completion[] {
  return [...allFields(site.symbol), ...allMethods(site.symbol)]
    .filter((member) => isAccessible(member, scope.owner) && (isStatic ?? member.isStatic) === member.isStatic)
    .filter((member) => !(member.library && member.modifiers.has("protected")) || isStatic === undefined)
    .map((member) => describeMember(member, site));
}

function visibleLibraryClasses(): LibraryClass[] {
  return [...libraryClasses()].filter(({ header }) => !header.modifiers.includes("private"));
}

function nestedIn(symbol: ClassSymbol): Completion[] {
  if (symbol instanceof SourceClass) return symbol.nested.map(describeClass);
  return visibleLibraryClasses()
    .filter(({ outerName }) => outerName === symbol.name)
    .map(describeClass);
}

function membersOf(target: Meaning, scope: Scope): Completion[] {
  if (target.kind === "package")
    return visibleLibraryClasses()
      .filter(({ packageName, outerName }) => packageName === target.name && !outerName)
      .map(describeClass);
  const isStatic = target.kind === "type";
  return upperBounds(target.type).flatMap((bound): Completion[] => {
    if (bound.kind === "array")
      return [{ name: "length", kind: "field", signature: "int length" }, ...membersIn(objectType(), scope, false)];
    return bound.kind === "class"
      ? [...membersIn(bound, scope, isStatic), ...(isStatic ? nestedIn(bound.symbol) : [])]
      : [];
  });
}

function namesIn(scope: Scope): Completion[] {
  const visible = [...scope.entries()].flatMap((entry): Completion[] => {
    if (entry.kind === "class") return [...membersIn(entry.symbol.type, scope), ...nestedIn(entry.symbol)];
    if (entry.kind === "localClass") return [describeClass(entry.symbol)];
    if (entry.kind !== "local") return [];
    const { name, type } = entry.local;
    return [{ name, kind: "variable", signature: `${typeText(type)} ${name}` }];
  });
  const own = scope.compilation.declaredNames().map((name) => describeClass({ simpleName: name, name }));
  const library = visibleLibraryClasses().filter((each) => !each.outerName && likeliestClass(each.simpleName) === each);
  return [...visible, ...own, ...library.map(describeClass)];
}
