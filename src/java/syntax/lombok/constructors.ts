import type { FieldDeclaration } from "../ast.ts";
import { styleOf } from "./accessors.ts";
import type { Usage } from "./annotations.ts";
import { typeParametersText, typeText } from "./generate.ts";
import type { Target } from "./target.ts";

/** The method that has the initializer of a `@Builder.Default` field. */
export function defaultMethodOf({ name }: { name: string }): string {
  return `$default$${name}`;
}

export function addConstructors(target: Target): void {
  const { names, declaration, settableFields } = target;
  if (declaration.form === "record") return;
  const hasDefault = (field: FieldDeclaration): boolean => target.method([defaultMethodOf(field)], 0) !== undefined;
  const isFinal = ({ modifiers }: FieldDeclaration): boolean => modifiers.includes("final");
  const required = settableFields.filter((field) => !field.initializer && (isFinal(field) || names.isNonNull(field)));

  function add(usage: Usage, fields: FieldDeclaration[], access: string | undefined, factory?: string): void {
    if (access === undefined) return;
    const nameOf = (field: FieldDeclaration): string => styleOf(target, field).base ?? field.name;
    const parameters = fields.map((field) => `${typeText(field.type)} ${nameOf(field)}`).join(", ");
    const guards = fields.map((field) => target.guard({ ...field, name: nameOf(field) }));
    const assignments = settableFields.map((field) => {
      if (fields.includes(field)) return `this.${field.name} = ${nameOf(field)};`;
      if (hasDefault(field)) return `this.${field.name} = ${target.name}.${defaultMethodOf(field)}();`;
      return usage.flag("force") && isFinal(field) ? `this.${field.name} = ${zeroOf(field)};` : "";
    });
    const own = factory || declaration.form === "enum" ? "private" : access;
    target.add(`${own} ${target.name}(${parameters}) { ${[...guards, ...assignments].join(" ")} }`, usage);
    if (!factory) return;
    const header = `${access} static ${typeParametersText(declaration.typeParameters)} ${target.type} ${factory}`;
    target.add(`${header}(${parameters}) { return new ${target.type}(${fields.map(nameOf).join(", ")}); }`, usage);
  }

  const explicit = { NoArgsConstructor: [], RequiredArgsConstructor: required, AllArgsConstructor: settableFields };
  for (const [annotation, fields] of Object.entries(explicit)) {
    const usage = target.find(annotation);
    if (usage) add(usage, fields, usage.access("access"), usage.text("staticName"));
  }

  const isDeclared = declaration.members.some(
    (member) => member.kind === "constructor" && !names.find(member, "Tolerate"),
  );
  if (isDeclared || target.find(...Object.keys(explicit))) return;
  const [builder, value, data] = [target.find("Builder"), target.find("Value"), target.find("Data")];
  if (builder) add(builder, settableFields, "");
  else if (value) add(value, settableFields, "public", value.text("staticConstructor"));
  else if (data) add(data, required, "public", data.text("staticConstructor"));
}

export function addExceptionConstructors(target: Target): void {
  const usage = target.find("StandardException");
  if (!usage) return;
  const written = target.declaration.members
    .filter((member) => member.kind === "constructor")
    .map(({ parameters }) => parameters.map(({ type }) => typeText(type)).join());
  const constructors = {
    "": "() { this(null, null); }",
    String: "(String message) { this(message, null); }",
    Throwable: "(Throwable cause) { this(cause != null ? cause.getMessage() : null, cause); }",
    "String,Throwable": "(String message, Throwable cause) { super(message); if (cause != null) initCause(cause); }",
  };
  for (const [types, rest] of Object.entries(constructors))
    if (!written.includes(types)) target.add(`${usage.access("access") ?? ""} ${target.name}${rest}`, usage);
}

function zeroOf({ type }: FieldDeclaration): string {
  return type.kind !== "primitiveType" ? "null" : type.name === "boolean" ? "false" : "0";
}
