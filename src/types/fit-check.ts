import type { ClassRegistry } from "./class-registry.ts";
import { fitsExactly } from "./infer.ts";
import type { Physical } from "./physical.ts";
import { compile, layoutOf } from "./straight-line.ts";

export type FitCheck = (value: unknown) => boolean;

const INLINE: Partial<Record<Physical["kind"], (field: string) => string>> = {
  String: (field) => `typeof ${field} === "string" || ${field} === null`,
  Long: (field) => `Number.isSafeInteger(${field}) && !Object.is(${field}, -0)`,
  Double: (field) => `typeof ${field} === "number"`,
  Boolean: (field) => `typeof ${field} === "boolean"`,
};

/** `fitsExactly` for one type, written out. */
export function fitCheckFor(type: Physical, classes: ClassRegistry): FitCheck {
  const layout = layoutOf(type);
  if (!layout) return (value) => fitsExactly(type, value, classes);
  const { isTuple, fields } = layout;
  const checks = fields.map(({ key, type: { kind } }, position) => {
    const fits = INLINE[kind]?.("field") ?? `part${position}(field)`;
    return `field = value[${key}]; if (!(${fits}${isTuple ? "" : " || field === null"})) return false;`;
  });
  const outline = isTuple
    ? `if (!Array.isArray(value) || value.length !== ${fields.length}) return false;`
    : `if (typeof value !== "object" || value === null) return value === null;
       let count = 0;
       for (const name in value) {
         if (name !== (${fields.map(({ key }, position) => `count === ${position} ? ${key} : `).join("")}null)) return false;
         count++;
       }
       if (count !== ${fields.length}) return false;`;
  // Once its fields have been read, the object's shape is known, and its prototype costs nothing.
  const last = isTuple ? "true" : "Object.getPrototypeOf(value) === Object.prototype";
  return compile(
    `(value) => { ${outline} let field; ${checks.join("\n")} return ${last}; }`,
    fields.map((field) => fitCheckFor(field.type, classes)),
  );
}
