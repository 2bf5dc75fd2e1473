import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { ConstructorDeclaration, MethodDeclaration } from "../ast.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import type { Usage } from "./annotations.ts";
import {
  addProperties,
  builderClass,
  copyProperties,
  fieldProperties,
  type Property,
  propertyOf,
  readProperties,
} from "./builder-parts.ts";
import { defaultMethodOf } from "./constructors.ts";
import { capitalized, typeArgumentsText, typeParametersText, typeText } from "./generate.ts";
import type { Target } from "./target.ts";

/** The initializer of a `@Builder.Default` field moves into a method, so a handwritten constructor does not run it. */
export function moveDefaults(target: Target): void {
  if (!target.find("Builder", "SuperBuilder")) return;
  for (const field of target.instanceFields) {
    const usage = target.names.find(field, "Builder.Default");
    if (!usage) continue;
    if (!field.initializer) throw new JavaSyntaxError(javaSyntaxMessages.lombokDefault(), usage.span);
    const generics = typeParametersText(target.declaration.typeParameters);
    target.addInitializer(`private static ${generics}`, defaultMethodOf(field), field, usage);
    field.initializer = undefined;
  }
}

export function addBuilders(target: Target): void {
  const onClass = target.find("Builder");
  if (onClass) addBuilder(target, onClass, fieldProperties(target));
  for (const member of [...target.declaration.members]) {
    if (member.kind !== "constructor" && member.kind !== "method") continue;
    const usage = target.names.find(member, "Builder");
    const parameters =
      member.kind === "constructor" && member.isCompact ? target.declaration.components : member.parameters;
    if (usage)
      addBuilder(
        target,
        usage,
        parameters.map((parameter) => propertyOf(target, parameter)),
        member,
      );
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
  const builder = builderClass(target, name, `${access} ${isStatic ? "static" : ""} class ${name}${generics}`, usage);
  addProperties(builder, usage, properties, { self: type, result: "this" });

  const maker = method ? `${target.name}${isStatic ? "" : ".this"}.${method.name}` : `new ${target.type}`;
  const build = usage.text("buildMethodName") ?? "build";
  const throws = callable?.throws[0] ? `throws ${callable.throws.map(typeText).join(", ")}` : "";
  const making = `${result === "void" ? "" : "return"} ${maker}(${properties.map((each) => each.name).join(", ")});`;
  if (!builder.method([build], 0)) {
    builder.add(
      `${access} ${result} ${build}() ${throws} { ${readProperties(target, properties, "this")} ${making} }`,
      usage,
    );
  }

  const start = usage.text("builderMethodName") ?? "builder";
  if (start && !target.method([start], 0)) {
    target.add(`${access} ${isStatic ? "static" : ""} ${generics} ${type} ${start}() { return new ${type}(); }`, usage);
  }
  if (usage.flag("toBuilder") && !target.method(["toBuilder"], 0)) {
    const copies = copyProperties(properties, usage, "this", "builder");
    target.add(`${access} ${type} toBuilder() { ${type} builder = new ${type}(); ${copies} return builder; }`, usage);
  }
}
