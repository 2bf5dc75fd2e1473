import type { ClassRegistry } from "./inference/class-registry.ts";
import type { Physical } from "./model/physical.ts";

// Helpers for generating code for one type. A general loop over fields sees objects of every shape, so the JavaScript
// engine cannot optimise it, and generated code is several times faster. Field names enter it only as string literals.

/** A tuple, or a POJO whose fields can simply be assigned. */
export interface Layout {
  /** Undefined for a tuple. */
  prototype: object | undefined;
  /** Each `key` is the code that goes between square brackets. */
  fields: { key: string; type: Physical }[];
}

export const MOST_FIELDS = 100;

export function layoutOf(type: Physical, classes: ClassRegistry): Layout | undefined {
  if ((type.kind !== "tuple" && type.kind !== "pojo") || type.fields.length > MOST_FIELDS) return undefined;
  const keyAt = (position: number): string => JSON.stringify(type.kind === "pojo" ? type.names[position] : position);
  const fields = type.fields.map((field, position) => ({ key: keyAt(position), type: field }));
  if (type.kind === "tuple") return { prototype: undefined, fields };
  const prototype =
    type.prototype ?? (type.classId === undefined ? Object.prototype : classes.prototypeOf(type.classId));
  const isInherited = (name: string): boolean =>
    prototype === Object.prototype ? name === "__proto__" : name in prototype;
  return type.names.some(isInherited) ? undefined : { prototype, fields };
}

/** Generated code under construction, with the values that it refers to. */
export class Code {
  private readonly parts: unknown[] = [];
  private variables = 0;

  /** Returns the name by which the generated code refers to a value. */
  refer(value: unknown): string {
    return `part${this.parts.push(value) - 1}`;
  }

  variable(): string {
    return `field${this.variables++}`;
  }

  /** Returns an expression that creates a tuple or POJO from the expressions in `values`. */
  create({ prototype, fields }: Layout, values: readonly string[]): string {
    if (!prototype) return `[${values.join()}]`;
    if (prototype === Object.prototype)
      return `{ ${fields.map(({ key }, place) => `${key}: ${values[place]}`).join()} }`;
    // The class's own constructor must not run, and `Object.create` gives slower objects.
    const assignments = fields.map(({ key }, place) => `this[${key}] = value${place};`).join(" ");
    const blank = compile<() => void>(
      `function (${fields.map((_, place) => `value${place}`).join()}) { ${assignments} }`,
    );
    return `new ${this.refer(Object.assign(blank, { prototype }))}(${values.join()})`;
  }

  compile<T>(expression: string): T {
    const names = this.parts.map((_, position) => `part${position}`);
    // The JavaScript engine inlines these values only if they are constants, and not parameters.
    return new Function("parts", `"use strict"; const [${names.join()}] = parts; return ${expression};`)(
      this.parts,
    ) as T;
  }
}

export function compile<T>(expression: string): T {
  return new Code().compile(expression);
}

/** Statements that run `otherwise` unless the object in the variable `name` has just these keys, in this order. */
export function checkNames(keys: readonly string[], name: string, otherwise: string): string {
  const expected = keys.map((key, position) => `count === ${position} ? ${key} : `).join("");
  return `{ let count = 0;
    for (const name in ${name}) { if (name !== (${expected}null)) ${otherwise}; count++; }
    if (count !== ${keys.length}) ${otherwise}; }`;
}
