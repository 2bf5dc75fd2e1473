import type { ClassDeclaration, FieldDeclaration } from "../ast.ts";
import { styleOf } from "./accessors.ts";
import type { Usage } from "./annotations.ts";
import { defaultMethodOf } from "./constructors.ts";
import { capitalized, typeText } from "./generate.ts";
import { toStringMethod } from "./object-methods.ts";
import { type Singular, singularOf } from "./singular.ts";
import { Target } from "./target.ts";

// What `@Builder` and `@SuperBuilder` have in common.

export interface Property extends Pick<FieldDeclaration, "name" | "type" | "annotations"> {
  /** The field that `toBuilder` reads. */
  field: string;
  hasDefault: boolean;
  singular?: Singular;
}

export function propertyOf(target: Target, source: Omit<Property, "field" | "hasDefault">, field?: string): Property {
  const usage = target.names.find(source, "Singular");
  const hasDefault = field !== undefined && target.method([defaultMethodOf({ name: field })], 0) !== undefined;
  return { ...source, field: field ?? source.name, hasDefault, singular: usage && singularOf(source, usage) };
}

export function fieldProperties(target: Target): Property[] {
  return target.settableFields.map((field) =>
    propertyOf(target, { ...field, name: styleOf(target, field).base ?? field.name }, field.name),
  );
}

/** A class of that name is filled in with what it lacks. */
export function builderClass(target: Target, name: string, header: string, usage: Usage): Target {
  const declared = (): ClassDeclaration | undefined =>
    target.declaration.members.filter((member) => member.kind === "class").find((member) => member.name === name);
  if (!declared()) target.add(`${header} { ${name}() {} }`, usage);
  return new Target(declared()!, target.names, target);
}

function setterName(name: string, usage: Usage): string {
  const prefix = usage.text("setterPrefix");
  return prefix ? prefix + capitalized(name) : name;
}

function storeOf({ name, hasDefault }: Property): string {
  return hasDefault ? `${name}$value` : name;
}

/** Adds the fields, setters and `toString`. A setter returns `result`, whose type is `self`. */
export function addProperties(
  builder: Target,
  usage: Usage,
  properties: readonly Property[],
  { self, result, hasParent = false }: { self: string; result: string; hasParent?: boolean },
): void {
  const access = usage.access("access") ?? "public";
  const ending = `return ${result};`;
  const members = properties.flatMap((property) => {
    if (property.singular) return property.singular.members(access, self, ending, (name) => setterName(name, usage));
    const [store, setter, own] = [storeOf(property), setterName(property.name, usage), typeText(property.type)];
    const mark = property.hasDefault ? `this.${property.name}$set = true;` : "";
    const body = `${builder.guard(property)} this.${store} = ${property.name}; ${mark} ${ending}`;
    return [
      !builder.fields.some((field) => field.name === store) && `private ${own} ${store};`,
      property.hasDefault && `private boolean ${property.name}$set;`,
      !builder.method([setter], 1) && `${access} ${self} ${setter}(${own} ${property.name}) { ${body} }`,
    ];
  });
  const shown = properties.flatMap((property) =>
    (property.singular?.stores ?? [storeOf(property)]).map((label) => ({
      label,
      value: `this.${label}`,
      type: property.type,
    })),
  );
  const inherited = hasParent ? [{ label: "super", value: "super.toString()" }] : [];
  members.push(!builder.method(["toString"], 0) && toStringMethod(`"${builder.nestedName}"`, [...inherited, ...shown]));
  builder.add(members.filter(Boolean).join("\n"), usage);
}

/** Statements that declare a variable for each property, with what `builder` holds for it. */
export function readProperties(target: Target, properties: readonly Property[], builder: string): string {
  const statements = properties.map((property) => {
    const { name, type, field, hasDefault, singular } = property;
    const stored = `${builder}.${storeOf(property)}`;
    const fallback = `${target.name}.${defaultMethodOf({ name: field })}()`;
    const value = hasDefault ? `${builder}.${name}$set ? ${stored} : ${fallback}` : stored;
    return singular?.finish(builder) ?? `${typeText(type)} ${name} = ${value};`;
  });
  return statements.join(" ");
}

/** Statements that give `builder` the fields of `instance`. */
export function copyProperties(
  properties: readonly Property[],
  usage: Usage,
  instance: string,
  builder: string,
): string {
  const statements = properties.map(({ name, field, singular }) => {
    const value = `${instance}.${field}`;
    return `${singular ? `if (${value} != null)` : ""} ${builder}.${setterName(name, usage)}(${value});`;
  });
  return statements.join(" ");
}
