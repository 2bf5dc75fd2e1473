import type { FieldDeclaration, MethodDeclaration } from "../ast.ts";
import type { Usage } from "./annotations.ts";
import { capitalized, membersFrom, typeText } from "./generate.ts";
import type { Target } from "./target.ts";

interface Style {
  /** The field's name without its prefix, or undefined if it lacks the required prefix. */
  base: string | undefined;
  isFluent: boolean;
  chains: boolean;
}

/** Each option comes from the nearest `@Accessors` that sets it. */
export function styleOf(target: Target, field: FieldDeclaration): Style {
  const usages = [target.names.find(field, "Accessors")];
  for (let each: Target | undefined = target; each; each = each.outer) usages.push(each.find("Accessors"));
  const nearest = <T>(read: (usage: Usage) => T | undefined): T | undefined =>
    usages.map((usage) => usage && read(usage)).find((value) => value !== undefined);
  const isFluent = nearest((usage) => usage.flag("fluent")) ?? false;
  const prefixes = nearest((usage) => usage.list("prefix"))?.map(String) ?? [];
  const base =
    prefixes.length > 0 ? prefixes.map((prefix) => withoutPrefix(field.name, prefix)).find(Boolean) : field.name;
  return { base, isFluent, chains: nearest((usage) => usage.flag("chain")) ?? isFluent };
}

function withoutPrefix(name: string, prefix: string): string | undefined {
  if (prefix === "") return name;
  const rest = name.slice(prefix.length);
  if (!name.startsWith(prefix) || (/\p{L}$/u.test(prefix) && /^\p{Ll}/u.test(rest))) return undefined;
  return rest.charAt(0).toLowerCase() + rest.slice(1);
}

/** The name that Lombok gives an accessor, and then the others that it would take for the same one. */
function accessorNames(target: Target, field: FieldDeclaration, verb: "get" | "set" | "with"): string[] {
  const { base, isFluent } = styleOf(target, field);
  if (base === undefined) return [];
  if (isFluent && verb !== "with") return [base];
  if (typeText(field.type) !== "boolean") return [verb + capitalized(base)];
  const stems = /^is[^\p{Ll}]/u.test(base) ? [base.slice(2), base] : [base];
  return stems.flatMap((stem) => (verb === "get" ? ["is", verb] : [verb]).map((start) => start + capitalized(stem)));
}

export function getterOf(target: Target, field: FieldDeclaration): MethodDeclaration | undefined {
  const getter = target.method(accessorNames(target, field, "get"), 0);
  return getter?.modifiers.includes("static") ? undefined : getter;
}

/** Makes the field start as an empty cell, and returns the statements that fill it once and read it. */
function makeLazy(target: Target, field: FieldDeclaration, usage: Usage): string {
  const { name, type, modifiers } = field;
  target.addInitializer(modifiers.includes("static") ? "private static" : "private", `$lazy$${name}`, field, usage);
  const [cell] = membersFrom(
    `java.util.List<java.lang.Object> cell = new java.util.ArrayList<>();`,
    target.name,
    usage.span,
  ) as [FieldDeclaration];
  const fill = `if (${name}.isEmpty()) ${name}.add($lazy$${name}());`;
  Object.assign(field, { type: cell.type, initializer: cell.initializer });
  return `${fill} return (${typeText(type)}) ${name}.get(0);`;
}

export function addAccessors(target: Target): void {
  const { names, instanceFields, settableFields } = target;
  for (const field of target.fields) {
    const { name, modifiers } = field;
    const type = typeText(field.type);
    const isStatic = modifiers.includes("static");
    const place = `${isStatic ? target.name : "this"}.${name}`;
    const isPlain = instanceFields.some((each) => each.name === name);

    function add(verb: "get" | "set" | "with", usage: Usage | undefined, write: (method: string) => string): void {
      const all = accessorNames(target, field, verb);
      const access = usage?.access("value");
      if (access === undefined || !all[0] || target.method(all, verb === "get" ? 0 : 1)) return;
      target.add(`${access} ${isStatic ? "static" : ""} ${write(all[0])}`, usage!);
    }

    const getter = names.find(field, "Getter") ?? (isPlain ? target.find("Getter", "Data", "Value") : undefined);
    const read = getter?.flag("lazy") && field.initializer ? makeLazy(target, field, getter) : `return ${place};`;
    add("get", getter, (method) => `${type} ${method}() { ${read} }`);

    const isVariable = isPlain && !modifiers.includes("final");
    add("set", names.find(field, "Setter") ?? (isVariable ? target.find("Setter", "Data") : undefined), (method) => {
      const chains = styleOf(target, field).chains && !isStatic;
      const body = `${target.guard(field)} ${place} = ${name}; ${chains ? "return this;" : ""}`;
      return `${chains ? target.type : "void"} ${method}(${type} ${name}) { ${body} }`;
    });

    if (!settableFields.some((each) => each.name === name)) continue;
    add("with", names.find(field, "With") ?? names.find(field, "Wither") ?? target.find("With", "Wither"), (method) => {
      const values = settableFields.map((each) => (each.name === name ? name : `this.${each.name}`));
      // Strings have no identity here, and equal ones serve alike.
      const isSame = type === "String" ? `java.util.Objects.equals(${place}, ${name})` : `${place} == ${name}`;
      const body = `${target.guard(field)} return ${isSame} ? this : new ${target.type}(${values.join(", ")});`;
      return `${target.type} ${method}(${type} ${name}) { ${body} }`;
    });
  }
}
