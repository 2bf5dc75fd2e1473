import type { LibraryClass } from "./declare.ts";

export type Implementation = (...args: never[]) => unknown;
export type Constructor<T = object> = abstract new (...args: never[]) => T;
export type Methods = Record<string, Implementation>;

/** The key under which a prototype has its `JavaClass`. */
export const CLASS = Symbol("Java class");

/** The methods that a prototype has as copies, which those of a more specific ancestor may replace. */
const copiedMethods = new WeakSet<Implementation>();

/** A class or interface at run time, the library's or the user's. */
export class JavaClass {
  /** The class itself and all its supertypes. */
  readonly ancestors: Set<JavaClass>;
  /** The methods that the class declares with a body, by slot. */
  readonly methods = new Map<string, Implementation>();
  library?: LibraryClass;
  /** The checker's symbol, for a class of the user's. */
  symbol?: unknown;
  /** The class's `java.lang.Class`, once that has been asked for. */
  mirror?: object;

  constructor(
    /** The name that `Class.getName` returns. */
    readonly name: string,
    /** The JavaScript class of the instances. An interface has one too, which the classes of its lambdas extend. */
    readonly instances: Constructor,
    readonly superclass: JavaClass | undefined,
    readonly interfaces: readonly JavaClass[],
    readonly isInterface = false,
  ) {
    const supertypes = superclass ? [superclass, ...interfaces] : interfaces;
    this.ancestors = new Set([this, ...supertypes.flatMap(({ ancestors }) => [...ancestors])]);
    // If several Java classes share one TypeScript class, its instances belong to the first.
    if (!Object.hasOwn(this.prototype, CLASS)) defineMethod(this.prototype, CLASS, this);
  }

  get prototype(): Methods {
    return this.instances.prototype as Methods;
  }

  define(slot: string, implementation: Implementation): void {
    this.methods.set(slot, implementation);
    defineMethod(this.prototype, slot, implementation);
  }

  /** Copies in the methods that JavaScript's single chain of prototypes does not bring, such as interfaces' defaults. */
  inheritMethods(): void {
    const { prototype } = this;
    // Any class wins over an interface, and a subtype over its supertypes.
    const inRisingOrder = [...this.ancestors]
      .slice(1)
      .sort((a, b) => Number(b.isInterface) - Number(a.isInterface) || a.ancestors.size - b.ancestors.size);
    for (const ancestor of inRisingOrder) {
      for (const [slot, method] of ancestor.methods) {
        const present = prototype[slot];
        if (present === method || this.methods.has(slot) || (present && !copiedMethods.has(present))) continue;
        if (ancestor.isInterface) copiedMethods.add(method);
        defineMethod(prototype, slot, method);
      }
    }
  }
}

/** A method must not be enumerable, or it would be taken for a field. */
export function defineMethod(prototype: object, slot: string | symbol, value: unknown): void {
  Object.defineProperty(prototype, slot, { value, writable: true, configurable: true });
}

/** A class of JavaScript's that adds nothing to its parent. Giving it a name would make V8 create its instances far slower. */
export function subclassOf(parent: Constructor): Constructor {
  return class extends (parent as new () => object) {};
}
