import type { ClassRegistry } from "../inference/class-registry.ts";
import { fitsExactly } from "../inference/infer.ts";
import type { Physical } from "../model/physical.ts";
import { checkNames, Code, layoutOf } from "../code-generation.ts";

export type FitCheck = (value: unknown) => boolean;

/**
 * For each kind of type, a condition that holds if the variable `field` has that type and serializing would not change
 * it.
 */
export const FAST_CHECKS: Partial<Record<Physical["kind"], string>> = {
  String: `typeof field === "string" || field === null`,
  Integer: `typeof field === "number" && Object.is(field | 0, field)`,
  Long: `Number.isSafeInteger(field) && !Object.is(field, -0)`,
  Double: `typeof field === "number"`,
  Boolean: `typeof field === "boolean"`,
};

/** Generates a fast `fitsExactly` for one inferred type. */
export function fitCheckFor(type: Physical, classes: ClassRegistry): FitCheck {
  const layout = layoutOf(type, classes);
  if (!layout) return (value) => fitsExactly(type, value, classes);
  const { prototype, fields } = layout;
  const code = new Code();
  const checks = fields.map(({ key, type }) => {
    const fits = FAST_CHECKS[type.kind] ?? `${code.refer(fitCheckFor(type, classes))}(field)`;
    return `field = value[${key}]; if (!(${fits}${prototype ? " || field === null" : ""})) return false;`;
  });
  const keys = fields.map(({ key }) => key);
  const outline = prototype
    ? `if (typeof value !== "object" || value === null) return value === null; ${checkNames(keys, "value", "return false")}`
    : `if (!Array.isArray(value) || value.length !== ${fields.length}) return false;`;
  // After the fields are read, the JavaScript engine knows the object's shape, so checking the prototype last is free.
  const last = prototype ? `Object.getPrototypeOf(value) === ${code.refer(prototype)}` : "true";
  return code.compile(`(value) => { ${outline} let field; ${checks.join("\n")} return ${last}; }`);
}
