import { lineOffsets } from "../../messages/file-lines.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";
import { mayDeclare, outlineJava, parseJava } from "../syntax/index.ts";
import { Imports } from "./imports.ts";
import type { Meaning } from "./names.ts";
import { type Local, Scope } from "./scope.ts";
import { SourceClass } from "./source-symbols.ts";
import type { ClassDefinition, LocalAccess } from "./tree.ts";

export interface SourceFile {
  name: string;
  text: string;
}

export interface Diagnostic {
  /** The index of the file, within which the span counts. */
  file: number;
  span: Span;
  message: Message;
  /** A warning is about something that is refused if it is reached. */
  severity: "error" | "warning";
}

export const START: Span = { start: 0, end: 0, line: 1, column: 1 };

/** The state of checking one set of files. A file is parsed only once a class in it is needed. */
export class Compilation {
  readonly diagnostics: Diagnostic[] = [];
  readonly definitions: ClassDefinition[] = [];
  /** The top-level classes that have been mentioned. It grows while they are checked. */
  readonly needed = new Set<SourceClass>();
  /** Locals that are read from a lambda or an inner class, and so must never change. */
  readonly captures: { local: Local; span: Span; scope: Scope; isInLambda: boolean }[] = [];
  /** Where locals that were declared without a value are read. */
  readonly blankReads = new Map<LocalAccess, Span>();
  /** The place being checked, for the error message if the check has to give up. */
  place = { file: 0, span: START };
  completion?: { scope: Scope; target?: Meaning };
  openSupertypeClauses = 0;
  isSilent = false;
  private lastId = 0;
  private readonly linesBefore: number[];
  private readonly parsed = new Map<number, SourceClass[]>();
  private readonly declared = new Map<string, { name: string; file: number }[]>();

  constructor(readonly files: readonly SourceFile[]) {
    this.linesBefore = lineOffsets(files);
  }

  nextId(): number {
    return ++this.lastId;
  }

  report(diagnostic: Diagnostic): void {
    if (!this.isSilent) this.diagnostics.push(diagnostic);
  }

  /**
   * Checks something only to learn its type or value, without reporting errors. It is checked again in its own place.
   */
  silently<T>(work: () => T): T {
    const wasSilent = this.isSilent;
    this.isSilent = true;
    try {
      return work();
    } finally {
      this.isSilent = wasSilent;
    }
  }

  classesIn(file: number): SourceClass[] {
    if (!this.parsed.has(file)) this.parsed.set(file, this.parse(file));
    return this.parsed.get(file)!;
  }

  private parse(file: number): SourceClass[] {
    try {
      return parseJava(this.files[file]!.text).flatMap((unit) => {
        const scope = new Scope(new Imports(this, unit, file, this.linesBefore[file]!));
        return unit.types.map((declaration) => new SourceClass(declaration, scope, "top"));
      });
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      const { span = START } = error as { span?: Span };
      this.diagnostics.push({ file, span, message: error.coded, severity: "error" });
      return [];
    }
  }

  declaredNames(): string[] {
    return this.files.flatMap(({ text }) => outlineJava(text).flatMap(({ classes }) => classes));
  }

  private placesOf(simpleName: string): { name: string; file: number }[] {
    if (!this.declared.has(simpleName)) {
      const places = this.files.flatMap(({ text }, file) =>
        (mayDeclare(text, simpleName) ? outlineJava(text) : [])
          .filter(({ classes }) => classes.includes(simpleName))
          .map(({ packageName }) => ({ name: packageName ? `${packageName}.${simpleName}` : simpleName, file })),
      );
      this.declared.set(simpleName, places);
    }
    return this.declared.get(simpleName)!;
  }

  /**
   * A top-level class of the user's. Of several, as in a project of many modules, the nearest wins. Without a package,
   * this finds a class that was pasted or dropped by itself, and so may have lost its package or kept the wrong one.
   */
  findSource(simpleName: string, packageName: string | undefined, from: number): SourceClass | undefined {
    const name = packageName ? `${packageName}.${simpleName}` : simpleName;
    const places = this.placesOf(simpleName).filter(
      (each) => each.name === name || (packageName === undefined && !this.files[each.file]!.name.includes("/")),
    );
    const nearness = ({ file }: { file: number }): number =>
      sharedLength(this.files[file]!.name, this.files[from]!.name);
    const place = places.find(({ file }) => file === from) ?? places.sort((a, b) => nearness(b) - nearness(a))[0];
    const found = place && this.classesIn(place.file).find((symbol) => symbol.name === place.name);
    if (found) this.needed.add(found);
    return found;
  }
}

/** How many folders two paths share. */
function sharedLength(first: string, second: string): number {
  const others = second.split("/");
  return first.split("/").findIndex((part, place, parts) => part !== others[place] || place === parts.length - 1);
}
