import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Message } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import type { Compilation } from "./compilation.ts";
import type { Imports } from "./imports.ts";
import type { SourceClass } from "./source-symbols.ts";
import type { LocalSymbol } from "./symbols.ts";
import type { Expression, JumpTarget, Refusal, Statement } from "./tree.ts";
import { type Type, type TypeVariable, UNKNOWN, type UnknownType } from "./types.ts";

export interface Local extends LocalSymbol {
  isFinal: boolean;
  /** Whether the local is declared without a value. */
  isBlank: boolean;
  isReassigned: boolean;
}

export interface Jump extends JumpTarget {
  isLeft: boolean;
  isContinued: boolean;
}

/** A method, constructor, initializer or lambda. */
export interface Body {
  kind: "body";
  isStatic: boolean;
  /** Whether the body may assign final fields. */
  initializes?: boolean;
  /** Locals from outside a lambda have numbers below `firstId`. */
  lambda?: { captured: Set<LocalSymbol>; usesThis: boolean; firstId: number };
  /** The checked exceptions that the body may throw, or undefined if that is not certain. */
  thrown?: readonly Type[];
  checkReturn?(value: ast.Expression | undefined, span: Span, scope: Scope): Statement;
}

export type Entry =
  | Body
  | { kind: "local"; local: Local }
  | { kind: "localClass"; symbol: SourceClass }
  | { kind: "typeVariables"; variables: readonly TypeVariable[] }
  | { kind: "class"; symbol: SourceClass }
  | { kind: "block"; bindings: LocalSymbol[] }
  | { kind: "jump"; of: "loop" | "switch" | "label"; labels: readonly string[]; target: Jump }
  | { kind: "switchExpression"; checkYield(value: ast.Expression, scope: Scope): Statement }
  | { kind: "catches"; types: readonly Type[] }
  | { kind: "file" };

/** What is visible at one place. A scope never changes, so a lambda's body can be checked long after it was passed. */
export class Scope {
  readonly compilation: Compilation;

  constructor(
    readonly imports: Imports,
    readonly entry: Entry = { kind: "file" },
    readonly parent?: Scope,
    /** The class whose code this is. There is none in the header of a top-level class. */
    readonly owner: SourceClass = undefined as never,
  ) {
    this.compilation = imports.compilation;
  }

  with(entry: Entry): Scope {
    return new Scope(this.imports, entry, this, entry.kind === "class" ? entry.symbol : this.owner);
  }

  withLocals(locals: readonly LocalSymbol[]): Scope {
    return locals.reduce<Scope>((scope, local) => scope.with({ kind: "local", local: local as Local }), this);
  }

  nearest<Kind extends Entry["kind"]>(kind: Kind): Extract<Entry, { kind: Kind }> | undefined {
    let scope: Scope | undefined = this as Scope;
    while (scope && scope.entry.kind !== kind) scope = scope.parent;
    return scope?.entry as Extract<Entry, { kind: Kind }> | undefined;
  }

  /** Yields the scope's entries from the innermost outwards. */
  *entries(): Generator<Entry> {
    for (let scope: Scope | undefined = this as Scope; scope; scope = scope.parent) yield scope.entry;
  }

  newLocal(name: string, type: Type): Local {
    const id = this.compilation.nextId();
    return { kind: "local", name, type, id, owner: this.owner, isFinal: false, isBlank: false, isReassigned: false };
  }

  newJump(): Jump {
    return { id: this.compilation.nextId(), isLeft: false, isContinued: false };
  }

  lineOf(span: Span): number {
    return this.imports.linesBefore + span.line;
  }

  report(span: Span, message: Message, severity: "error" | "warning" = "error"): void {
    this.compilation.report({ file: this.imports.file, span, message, severity });
  }

  /** Reports a mistake, and gives something to carry on with. */
  error(span: Span, message: Message): Refusal {
    this.report(span, message);
    return this.refuseUnknown(span, { kind: "unknown", reason: message });
  }

  /** Refuses code that may well be valid Java, but cannot run here. */
  refuse(span: Span, message: Message, before: Expression[] = []): Refusal {
    this.report(span, message, "warning");
    return this.refuseUnknown(span, { kind: "unknown", reason: message }, before);
  }

  /** Refuses a use of something whose absence has already been reported. */
  refuseUnknown(span: Span, type: UnknownType = UNKNOWN, before: Expression[] = []): Refusal {
    const message = type.reason ?? javaCheckMessages.unknownType();
    return { kind: "refusal", type, line: this.lineOf(span), before, message };
  }
}
