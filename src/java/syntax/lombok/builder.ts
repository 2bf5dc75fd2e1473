import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { ClassDeclaration, ConstructorDeclaration, FieldDeclaration, MethodDeclaration } from "../ast.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { styleOf } from "./accessors.ts";
import type { Usage } from "./annotations.ts";
import { defaultMethodOf } from "./constructors.ts";
import { capitalized, typeArgumentsText, typeParametersText, typeText } from "./generate.ts";
import { toStringMethod } from "./object-methods.ts";
import { Target } from "./target.ts";

interface Property extends Pick<FieldDeclaration, "name" | "type" | "annotations"> {
  /** The field that `toBuilder` reads. */
  field: string;
  hasDefault: boolean;
}

/** The initializer of a `@Builder.Default` field moves into a method, so a handwritten constructor does not run it. */
export function moveDefaults(target: Target): void {
  if (!target.find("Builder")) return;
  for (const field of target.instanceFields) {
    const usage = target.names.find(field, "Builder.Default");
    if (!usage) continue;
    if (!field.initializer) throw new JavaSyntaxError(javaSyntaxMessages.lombokDefault(), usage.span);
    const generics = typeParametersText(target.declaration.typeParameters);
    const type = typeText(field.type);
    target.add(
      `private static ${generics} ${type} ${defaultMethodOf(field)}() { ${type} value$; return value$; }`,
      usage,
    );
    const [local] = target.method([defaultMethodOf(field)], 0)!.body!.statements;
    Object.assign(local!, { initializer: field.initializer });
    field.initializer = undefined;
  }
}

export function addBuilders(target: Target): void {
  const onClass = target.find("Builder");
  if (onClass) {
    const properties = target.settableFields.map((field) => ({
      ...field,
      name: styleOf(target, field).base ?? field.name,
      field: field.name,
      hasDefault: target.method([defaultMethodOf(field)], 0) !== undefined,
    }));
    addBuilder(target, onClass, properties);
  }
  for (const member of [...target.declaration.members]) {
    if (member.kind !== "constructor" && member.kind !== "method") continue;
    const usage = target.names.find(member, "Builder");
    const parameters =
      member.kind === "constructor" && member.isCompact ? target.declaration.components : member.parameters;
    const properties = parameters.map((parameter) => ({ ...parameter, field: parameter.name, hasDefault: false }));
    if (usage) addBuilder(target, usage, properties, member);
  }
}

function addBuilder(
  target: Target,
  usage: Usage,
  properties: readonly Property[],
  callable?: MethodDeclaration | ConstructorDeclaration,
): void {
  const method = callable?.kind === "method" ? callable : undefined;
  const isStatic = method?.modifiers.includes("static") ?? true;
  const result = method ? typeText(method.returnType) : target.type;
  const resultName = method ? capitalized(result.replace(/<.*/, "").split(".").at(-1)!) : target.name;
  const name = usage.text("builderClassName") || `${resultName}Builder`;
  const { typeParameters } = method ?? target.declaration;
  const generics = typeParametersText(typeParameters);
  const type = name + typeArgumentsText(typeParameters);
  const access = usage.access("access") ?? "public";
  const prefix = usage.text("setterPrefix");
  const setterOf = (property: Property): string => (prefix ? prefix + capitalized(property.name) : property.name);
  const storeOf = (property: Property): string => (property.hasDefault ? `${property.name}$value` : property.name);

  // A class of that name is filled in with what it lacks.
  const declared = (): ClassDeclaration | undefined =>
    target.declaration.members.filter((member) => member.kind === "class").find((member) => member.name === name);
  if (!declared()) target.add(`${access} ${isStatic ? "static" : ""} class ${name}${generics} { ${name}() {} }`, usage);
  const builder = new Target(declared()!, target.names, target);

  const members = properties.flatMap((property) => {
    const [store, setter, own] = [storeOf(property), setterOf(property), typeText(property.type)];
    const mark = property.hasDefault ? `this.${property.name}$set = true;` : "";
    const body = `${target.guard(property)} this.${store} = ${property.name}; ${mark} return this;`;
    return [
      !builder.fields.some((field) => field.name === store) && `private ${own} ${store};`,
      property.hasDefault && `private boolean ${property.name}$set;`,
      !builder.method([setter], 1) && `${access} ${type} ${setter}(${own} ${property.name}) { ${body} }`,
    ];
  });

  const values = properties.map((property) => {
    const stored = `this.${storeOf(property)}`;
    const fallback = `${target.name}.${defaultMethodOf({ name: property.field })}()`;
    return property.hasDefault ? `this.${property.name}$set ? ${stored} : ${fallback}` : stored;
  });
  const maker = method ? `${target.name}${isStatic ? "" : ".this"}.${method.name}` : `new ${target.type}`;
  const build = usage.text("buildMethodName") ?? "build";
  const throws = callable?.throws[0] ? `throws ${callable.throws.map(typeText).join(", ")}` : "";
  const making = `${result === "void" ? "" : "return"} ${maker}(${values.join(", ")});`;
  const shown = properties.map((property) => ({
    label: storeOf(property),
    value: `this.${storeOf(property)}`,
    type: property.type,
  }));
  members.push(
    !builder.method([build], 0) && `${access} ${result} ${build}() ${throws} { ${making} }`,
    !builder.method(["toString"], 0) && toStringMethod(`"${builder.nestedName}"`, shown),
  );
  builder.add(members.filter(Boolean).join("\n"), usage);

  const start = usage.text("builderMethodName") ?? "builder";
  if (start && !target.method([start], 0)) {
    target.add(`${access} ${isStatic ? "static" : ""} ${generics} ${type} ${start}() { return new ${type}(); }`, usage);
  }
  if (usage.flag("toBuilder") && !target.method(["toBuilder"], 0)) {
    const copies = properties.map((property) => `builder.${setterOf(property)}(this.${property.field});`);
    target.add(
      `${access} ${type} toBuilder() { ${type} builder = new ${type}(); ${copies.join(" ")} return builder; }`,
      usage,
    );
  }
}
