import ts from "typescript";
import type { Message } from "../../messages/message.ts";
import type { SpecialisedScript } from "./analysis/copies.ts";
import type { Owner } from "./analysis/inheritance.ts";
import { lineOf } from "./analysis/script.ts";
import { Usage } from "./analysis/usage.ts";
import { Uses } from "./analysis/uses.ts";
import { isReserved } from "./library/library.ts";
import { type Code, code } from "./output/code.ts";
import { identifier, unusedName } from "./output/text.ts";
import { Refusal } from "./refusal.ts";
import type { JobRequest, Remark } from "./request.ts";
import type { OutputSummary } from "./types/carried.ts";
import { Flows } from "./types/flows.ts";
import { ancestryOf } from "./types/hierarchy.ts";
import { type Enumeration, fingerprint, Type } from "./types/type.ts";

export interface Variable {
  name: string;
  /** The name of its Java type. */
  javaName: string;
  /** The code that reads it. */
  code: Code;
  isStatic?: boolean;
  /** Whether the statement that declares it was refused. */
  isRefused?: boolean;
}

/** A unit that is translated or refused as a whole: a function's body, or a top-level statement. */
export interface Frame {
  refusals: Refusal[];
  /** Whether it calls something that throws a checked exception. */
  throws: boolean;
  /** The Java names in scope. */
  names: Set<string>;
  /** Lines that go before the current statement, where there is one. */
  prelude?: string[];
  /** The enclosing named class. Its code cannot see the variables around it. */
  boundary?: ts.Node;
  /** The arguments of a method that overrides one of the library's. */
  received?: readonly Code[];
  /** Translates a `return`, or the reachable end of a body. */
  leave?: (value: ts.Expression | undefined, isLast: boolean) => string[];
}

export interface StreamCall {
  node: ts.CallExpression;
  name: string;
  receiver: Type;
  item: Type;
}

/** What one pass over the script has written. */
export class Pass {
  readonly variables = new Map<ts.Node, Variable>();
  readonly refusals: Remark[] = [];
  readonly notes: Remark[] = [];
  /** Members of the job's class. */
  readonly members: string[] = [];
  readonly markedMethods = new Map<string, string>();
  /** The method that each local function became, and the methods that were added to each class of the script. */
  readonly lifted = new Map<ts.Node, string>();
  readonly liftedInto = new Map<ts.Node, string[]>();
  readonly patterns = new Map<string, string>();
  /** Each record class's name by its fields, and its text by its name. */
  readonly recordNames = new Map<string, string>();
  readonly records = new Map<string, string>();
  /** The calls that gave a stream, and what `JSON.parse` gave. */
  readonly streams: StreamCall[] = [];
  readonly parsed: Type[] = [];
  /** The different Java texts that came from the copies of each function, and from the uses of each generic record. */
  readonly variants = new Map<string, Map<string, string>>();
  awaitsNames = false;
  frame: Frame = { refusals: [], throws: false, names: new Set(["args", "dataFolder"]) };
}

/** Translates a function of one value, which a script may also pass by name. */
export type Converter = (t: Translation, value: Code, node: ts.Node) => Code;

/**
 * Translates calls: of the script's own functions, and of those of JavaScript, Flink and the connectors. That code
 * imports the translation of expressions for its arguments. Expressions call back only through this, which avoids an
 * import cycle.
 */
export interface CallTranslators {
  callOrNew(t: Translation, node: ts.CallExpression | ts.NewExpression): Code;
  /** Gives undefined unless the expression describes a type, as `Types.TUPLE(…)` does. */
  declaredInformation(t: Translation, node: ts.Expression): Code | undefined;
  converters: ReadonlyMap<string, Converter>;
}

type Fact = "throws" | "isRead" | "isKeyed" | "returnsValue" | "isTranslated" | "isValueUsed";

/**
 * The state of one script's translation. Types and facts only grow, and are kept between passes. The script is
 * translated again until a pass changes none.
 */
export class Translation {
  readonly usage: Usage;
  readonly uses: Uses;
  readonly checker: ts.TypeChecker;
  readonly flows = new Flows((type) => ancestryOf(this, type));
  /** The script's classes, and its objects that have methods, by the class name of their type. */
  readonly owners = new Map<string, Owner>();
  /** The script's enums that became Java enums. */
  readonly enums = new Map<ts.EnumDeclaration, Enumeration>();
  pass = new Pass();
  lastPass = new Pass();
  /** Set once the values' types are inferred. Declared record types are then applied to them. */
  isNaming = false;
  /**
   * Set once inference finds nothing more. A value whose type is still unknown may then take the type that its use
   * needs.
   */
  isSettled = false;
  private knownCarried?: readonly OutputSummary[];
  private readonly slots = new Map<object, Map<string, Type>>();
  private readonly facts = new Set<string>();

  constructor(
    readonly script: SpecialisedScript,
    readonly request: JobRequest,
    readonly calls: CallTranslators,
  ) {
    this.usage = new Usage(script);
    this.uses = new Uses(script);
    this.checker = script.checker;
  }

  get frame(): Frame {
    return this.pass.frame;
  }

  get carried(): readonly OutputSummary[] {
    return (this.knownCarried ??= this.request.carried?.() ?? []);
  }

  /** Returns the type that belongs to a node. It is the same object in every pass. */
  slot(owner: object, label = "", create = (): Type => new Type()): Type {
    const labelled = this.slots.get(owner) ?? new Map<string, Type>();
    this.slots.set(owner, labelled);
    if (!labelled.has(label)) labelled.set(label, create());
    return labelled.get(label)!;
  }

  learn(node: ts.Node, fact: Fact): void {
    this.facts.add(`${node.pos} ${node.end} ${fact}`);
  }

  knows(node: ts.Node, fact: Fact): boolean {
    return this.facts.has(`${node.pos} ${node.end} ${fact}`);
  }

  /** Text that changes whenever a pass learns something. */
  get knowledge(): string {
    return this.facts.size + this.types.map((type) => fingerprint(type)).join();
  }

  /** All the types that are kept between passes. */
  get types(): Type[] {
    return [...this.slots.values()].flatMap((labelled) => [...labelled.values()]);
  }

  /** Whether the last pass found only one variant of a function or record, which then needs no suffix in its name. */
  isOnlyVariant(family: string): boolean {
    return this.lastPass.variants.get(family)?.size === 1;
  }

  /** Gives the name of the first variant that had this text. */
  addVariant(family: string, text: string, name: string): string {
    const names = this.pass.variants.get(family) ?? new Map<string, string>();
    this.pass.variants.set(family, names.has(text) ? names : names.set(text, name));
    return names.get(text)!;
  }

  /** Reserves a variable name that nothing in scope has. */
  claimName(wanted: string): string {
    const name = unusedName(identifier(wanted), (each) => this.frame.names.has(each) || isReserved(each));
    this.frame.names.add(name);
    return name;
  }

  scoped<T>(translate: () => T): T {
    const { frame } = this;
    const { names } = frame;
    frame.names = new Set(names);
    const result = translate();
    frame.names = names;
    return result;
  }

  inFrame(options: Partial<Frame>, translate: () => string[]): Frame & { lines: string[] } {
    const outer = this.frame;
    const frame = { refusals: [], throws: false, names: new Set(outer.names), boundary: outer.boundary, ...options };
    this.pass.frame = frame;
    const lines = this.attempt(translate, []);
    this.pass.frame = outer;
    return { ...frame, lines };
  }

  /** Records a refusal and continues, since later code may have more refusals, or the types that this code lacked. */
  attempt<T>(translate: () => T, instead: T): T {
    const { frame } = this;
    const { names, prelude } = frame;
    try {
      return translate();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(frame, { names, prelude }).refusals.push(error);
      return instead;
    }
  }

  /** Returns the translated lines, after any lines that their expressions need first. */
  withPrelude(translate: () => string[]): string[] {
    const { frame } = this;
    const [outer, prelude] = [frame.prelude, [] as string[]];
    frame.prelude = prelude;
    const lines = this.attempt(translate, []);
    frame.prelude = outer;
    return [...prelude, ...lines];
  }

  note(node: ts.Node, coded: Message): void {
    this.pass.notes.push({ line: lineOf(node), message: coded.text, coded });
  }
}

/** Stands for a refused expression. It is never written, as its whole frame is refused. */
export const placeholder = (): Code => code("refused", new Type());

export function isClassNameTaken(t: Translation, name: string): boolean {
  // Files whose names differ only by case are one file on some systems.
  const enums = Array.from(t.enums.values(), (each) => each.name);
  const taken = [t.request.className, ...t.owners.keys(), ...enums, ...t.pass.recordNames.values()];
  return isReserved(name) || taken.some((each) => each.toLowerCase() === name.toLowerCase());
}
