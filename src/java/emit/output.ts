import type { ClassSymbol, Constant, MethodSymbol } from "../check/symbols.ts";
import type { ClassDefinition, Program } from "../check/tree.ts";
import type { Site } from "../runtime/evaluation.ts";
import { JavaObject } from "../runtime/object.ts";
import { initializedBefore } from "../runtime/user-class.ts";

/** This marker cannot occur in a literal, where control characters are escaped. */
const MARK = "\u0001";

/** Escapes a constant. The user's own text enters generated code only through this function. */
export function literal(value: Constant | null): string {
  if (typeof value === "string")
    return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (typeof value === "bigint") return `(${value}n)`;
  if (typeof value === "number") return Object.is(value, -0) ? "(-0)" : `(${value})`;
  return String(value);
}

export interface EmittedProgram {
  /** A function of the references and the loop guard's check. */
  code: string;
  references: unknown[];
  /** The Java source position of each line of the generated code. */
  sites: (Site | undefined)[];
}

/** The generated code of one program. Its names are a letter and a number, and so never the user's. */
export class Output {
  /** The lambdas' declarations, which need all classes to be defined first. */
  readonly lambdas: string[] = [];
  private readonly definitions: Map<ClassSymbol, ClassDefinition>;
  private readonly references = new Map<unknown, number>();
  private readonly numbers = new Map<object, number>();
  private readonly lambdaCounts = new Map<ClassDefinition, number>();
  private readonly marks = new Map<string, number>();
  private readonly sites: (Site | undefined)[] = [];

  constructor(
    program: Program,
    readonly guardsLoops: boolean,
  ) {
    this.definitions = new Map(program.classes.map((definition) => [definition.symbol, definition]));
  }

  definitionOf(symbol: ClassSymbol): ClassDefinition | undefined {
    return this.definitions.get(symbol);
  }

  /** The name under which generated code finds a function or an object of the compiler's. */
  refer(value: unknown): string {
    if (!this.references.has(value)) this.references.set(value, this.references.size);
    return `r${this.references.get(value)}`;
  }

  numberOf(thing: object): number {
    if (!this.numbers.has(thing)) this.numbers.set(thing, this.numbers.size);
    return this.numbers.get(thing)!;
  }

  /** Counts a class's lambdas, from 0. */
  nextLambdaOf(owner: ClassDefinition): number {
    const number = this.lambdaCounts.get(owner) ?? 0;
    this.lambdaCounts.set(owner, number + 1);
    return number;
  }

  /** The JavaScript class to which a Java class's instances belong. */
  instancesOf(symbol: ClassSymbol | undefined): string {
    if (!symbol) return this.refer(JavaObject);
    return symbol.library ? this.refer(symbol.library.runtime.instances) : `C${this.numberOf(symbol)}`;
  }

  /** The code that refers to a class's `JavaClass`. */
  runtimeOf(symbol: ClassSymbol): string {
    return symbol.library ? this.refer(symbol.library.runtime) : `k${this.numberOf(symbol)}`;
  }

  functionOf(method: MethodSymbol): string {
    return `m${this.numberOf(method)}`;
  }

  /**
   * An expression that initializes a class unless that has been done, or undefined if the class has nothing to
   * initialize.
   */
  initializing(symbol: ClassSymbol): string | undefined {
    const hasWork = [symbol, ...initializedBefore(symbol)].some(
      (each) => this.definitionOf(each)?.staticInitializer.length,
    );
    const number = this.numberOf(symbol);
    return hasWork ? `i${number}||(i${number}=k${number}.initialize())` : undefined;
  }

  /** Code from here on stands for this site. It becomes a line break, so it may not follow `return` or `throw`. */
  mark(site: Site | undefined): string {
    const key = site ? `${site.line} ${site.method}` : "";
    if (!this.marks.has(key)) this.marks.set(key, this.sites.push(site) - 1);
    return MARK + this.marks.get(key) + MARK;
  }

  finish(body: string): EmittedProgram {
    const references = [...this.references.keys()];
    const names = references.map((_, place) => `r${place}`).join();
    let code = `(function(references,check){"use strict";const [${names}]=references;let rounds=0;`;
    const sites: (Site | undefined)[] = [undefined, undefined];
    body.split(MARK).forEach((piece, place) => {
      if (place % 2 === 0) code += piece;
      else if (this.sites[Number(piece)] !== sites.at(-1)) {
        code += "\n";
        sites.push(this.sites[Number(piece)]);
      }
    });
    return { code: `${code}})`, references, sites };
  }
}
