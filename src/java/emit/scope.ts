import type { LocalSymbol } from "../check/symbols.ts";
import type { ClassDefinition, Variable } from "../check/tree.ts";
import type { Output } from "./output.ts";

/** The variable for Java's `this`, since in a constructor or a lambda it is not JavaScript's `this`. */
export const SELF = "self";
/** The outer instance, in a constructor. */
export const OUTER = "outer";

export const nameOf = (local: LocalSymbol): string => `v${local.id}`;

/** One function of the generated code. All its variables are declared at its top, since nothing closes over them. */
export class Scope {
  /** The locals that stand for the old value of a variable that is being updated. */
  readonly substitutes = new Map<LocalSymbol, { code: string; variable: Variable }>();
  /** In the arguments of `this(…)` or `super(…)`, there is no object yet to hold what the class captures. */
  isBeforeSuper = false;
  isConstructor = false;
  private readonly parameters = new Set<string>();
  private readonly declared = new Set<string>();
  private readonly used = new Set<string>();
  private temporaries = 0;

  constructor(
    readonly output: Output,
    readonly owner: ClassDefinition,
    /** The method's name as a stack trace shows it. */
    readonly methodName: string | undefined,
    /** Whether the function can run only after its class has been initialized. */
    readonly isInitialized = false,
  ) {}

  /** The code that follows belongs to this line. */
  at(line: number): string {
    const method = this.methodName && `${this.owner.symbol.binaryName}.${this.methodName}`;
    return this.output.mark({ line, method });
  }

  /** A call of a function of the runtime that cannot throw. */
  call(helper: (...args: never[]) => unknown, ...args: string[]): string {
    return `${this.output.refer(helper)}(${args.join()})`;
  }

  /** The code for a call of a helper that can throw, marked with its line. */
  callAt(line: number, helper: (...args: never[]) => unknown, ...args: string[]): string {
    return this.at(line) + this.call(helper, ...args);
  }

  parameter(name: string): string {
    this.parameters.add(name);
    return name;
  }

  declare(name: string): string {
    this.declared.add(name);
    return name;
  }

  use(name: string): string {
    this.used.add(name);
    return name;
  }

  temporary(): string {
    return this.declare(`t${this.temporaries++}`);
  }

  /** The variables that the function takes from the code around it. */
  get free(): string[] {
    return [...this.used].filter((name) => !this.declared.has(name) && !this.parameters.has(name));
  }

  /** Counts an iteration for the loop guard. Calls count too, since recursion or the library may do the looping. */
  countRound(line: number): string {
    return this.output.guardsLoops ? `if(--rounds<0)rounds=${this.at(line)}check();` : "";
  }

  /** The whole function, once its body has been written. */
  toFunction(name: string, line: number, body: string): string {
    const declarations = this.declared.size > 0 ? `let ${[...this.declared].join()};` : "";
    const head = `${this.at(line)}function ${name}(${[...this.parameters].join()})`;
    return `${head}{${declarations}${this.countRound(line)}${body}}${this.output.mark(undefined)}`;
  }
}
