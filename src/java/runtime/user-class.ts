// What generated code defines its classes with.
import type { ClassSymbol, MethodSymbol } from "../check/symbols.ts";
import type { Lambda } from "../check/tree.ts";
import { caught } from "./catching.ts";
import { runtimeClass } from "./declare.ts";
import { currentEvaluation } from "./evaluation.ts";
import { type Constructor, type Implementation, JavaClass, type Methods } from "./java-class.ts";
import { isInstance } from "./object.ts";
import { recordMethod } from "./record.ts";
import { rememberStatics } from "./statics.ts";
import { exception } from "./throwable.ts";

/** The parts of a class that are the same in every evaluation. */
export interface ClassLayout {
  symbol: ClassSymbol;
  /** The class's methods and constructors that have code, in the order in which the code is given. */
  members: { symbol: MethodSymbol; slots: string[] }[];
  /** Slots of interfaces that an inherited method fills. */
  forwards: [from: string, to: string][];
  /**
   * How many values the class's constructors take before their own parameters: an outer instance, and captured
   * variables.
   */
  hiddenParameters: number;
}

export class UserClass extends JavaClass {
  declare symbol: ClassSymbol;
  /**
   * A constructor takes the class to make, what is to be done to the new object before any code sees it, the hidden
   * parameters and its own. It returns the object.
   */
  readonly functions = new Map<MethodSymbol, Implementation>();
  state: "new" | "initializing" | "ready" | "failed" = "new";

  constructor(
    readonly layout: ClassLayout,
    instances: Constructor,
    readonly statics: Record<string, unknown>,
    private readonly initializer: (() => void) | null,
  ) {
    const { symbol } = layout;
    const isInterface = symbol.kind === "interface" || symbol.kind === "annotation";
    const superclass = symbol.superclass ? runtimeClassOf(symbol.superclass.symbol) : runtimeClass("java.lang.Object");
    const interfaces = symbol.interfaces.map((type) => runtimeClassOf(type.symbol));
    super(symbol.binaryName, instances, superclass, interfaces, isInterface);
    this.symbol = symbol;
  }

  /** Runs the static initializers, unless they have begun. Returns whether they have ended. */
  initialize(): boolean {
    if (this.state === "failed") throw exception("NoClassDefFoundError", `Could not initialize class ${this.name}`);
    if (this.state !== "new") return this.state === "ready";
    this.state = "initializing";
    try {
      for (const first of initializedBefore(this.symbol)) (runtimeClassOf(first) as UserClass).initialize();
      this.initializer?.();
    } catch (error) {
      this.state = "failed";
      const thrown = caught(error);
      throw isInstance(thrown, "java.lang.Error") ? thrown : exception("ExceptionInInitializerError", null, thrown);
    }
    this.state = "ready";
    rememberStatics(this);
    return true;
  }
}

/** The user's superclasses of a class, and then those of its interfaces that have default methods. */
export function initializedBefore(symbol: ClassSymbol): ClassSymbol[] {
  if (symbol.kind === "interface") return [];
  return [...symbol.ancestors.keys()].filter(
    ({ library, kind, methods }) =>
      !library && (kind !== "interface" || methods.some(({ isAbstract, isStatic }) => !isAbstract && !isStatic)),
  );
}

export function runtimeClassOf(symbol: ClassSymbol): JavaClass {
  return symbol.library?.runtime ?? currentEvaluation().userClasses.get(symbol.binaryName)!;
}

/** Defines a user's class. Its supertypes must already be defined. */
export function defineClass(
  layout: ClassLayout,
  instances: Constructor,
  statics: Record<string, unknown>,
  initializer: (() => void) | null,
  functions: Implementation[],
): UserClass {
  const defined = new UserClass(layout, instances, statics, initializer);
  const { symbol, members, forwards } = layout;
  currentEvaluation().userClasses.set(symbol.binaryName, defined);
  for (const [from, to] of forwards) {
    defined.define(from, function (this: Methods, ...args: never[]) {
      return this[to]!(...args);
    });
  }
  members.forEach(({ symbol: member, slots }, place) => {
    defined.functions.set(member, functions[place]!);
    for (const slot of slots) defined.define(slot, functions[place]!);
  });
  if (symbol.kind === "record")
    for (const { name, isImplied } of symbol.methods) if (isImplied) defined.define(name, recordMethod(symbol, name));
  defined.inheritMethods();
  return defined;
}

export interface LambdaLayout {
  lambda: Lambda;
  /** The name that `Class.getName` returns. */
  name: string;
  slots: string[];
}

export class LambdaClass extends JavaClass {
  constructor(
    readonly lambda: Lambda,
    name: string,
    instances: Constructor,
  ) {
    super(
      name,
      instances,
      runtimeClass("java.lang.Object"),
      [lambda.type.symbol, ...(lambda.markers ?? [])].map(runtimeClassOf),
    );
  }
}

export function defineLambda(
  { lambda, name, slots }: LambdaLayout,
  instances: Constructor,
  body: Implementation,
): void {
  const defined = new LambdaClass(lambda, name, instances);
  currentEvaluation().lambdaClasses.set(name, defined);
  for (const slot of slots) defined.define(slot, body);
  defined.inheritMethods();
}
