import { addProperties, builderClass, copyProperties, fieldProperties, readProperties } from "./builder-parts.ts";
import { typeParametersText, typeText } from "./generate.ts";
import type { Target } from "./target.ts";

/** Each class has an abstract builder that extends its parent's. `C` is the class to build, and `B` the last builder. */
export function addSuperBuilder(target: Target): void {
  const usage = target.find("SuperBuilder");
  if (!usage) return;
  const { typeParameters, superclass, modifiers } = target.declaration;
  const properties = fieldProperties(target);
  const name = `${target.name}Builder`;
  const own = typeParameters.map((parameter) => parameter.name);
  const applied = (...more: string[]): string => `${name}<${[...own, ...more].join(", ")}>`;
  const [built, self] = ["C", "B"].map((letter) =>
    own.includes(letter) || target.name === letter ? `${letter}$` : letter,
  ) as [string, string];
  const generics = typeParametersText(typeParameters);
  const bounds = [generics.slice(1, -1), `${built} extends ${target.type}`, `${self} extends ${applied(built, self)}`];
  const parentArguments = [...(superclass?.typeArguments?.map(typeText) ?? []), built, self].join(", ");
  const parent =
    superclass &&
    `extends ${typeText({ ...superclass, typeArguments: undefined })}.${superclass.name}Builder<${parentArguments}>`;
  const header = `public static abstract class ${name}<${bounds.filter(Boolean).join(", ")}> ${parent ?? ""}`;
  const builder = builderClass(target, name, header, usage);
  const build = usage.text("buildMethodName") ?? "build";
  addProperties(builder, usage, properties, { self, result: "self()", hasParent: superclass !== undefined });
  builder.add(`protected abstract ${self} self(); public abstract ${built} ${build}();`, usage);
  if (usage.flag("toBuilder")) {
    builder.add(
      `protected ${self} $fillValuesFrom(${built} instance) {
        ${superclass ? "super.$fillValuesFrom(instance);" : ""}
        ${copyProperties(properties, usage, `((${target.type}) instance)`, "this")}
        return self();
      }`,
      usage,
    );
  }

  const anyBuilder = applied("?", "?");
  const assignments = properties.map((each) => `${target.guard(each)} this.${each.field} = ${each.name};`);
  target.add(
    `protected ${target.name}(${anyBuilder} $b) {
      ${superclass ? "super($b);" : ""} ${readProperties(target, properties, "$b")} ${assignments.join(" ")}
    }`,
    usage,
  );
  if (modifiers.includes("abstract")) return;

  const concrete = `${name}Impl${target.type.slice(target.name.length)}`;
  const start = usage.text("builderMethodName") ?? "builder";
  const members = [
    `private static final class ${name}Impl${generics} extends ${applied(target.type, concrete)} {
      protected ${concrete} self() { return this; }
      public ${target.type} ${build}() { return new ${target.type}(this); }
    }`,
    start &&
      !target.method([start], 0) &&
      `public static ${generics} ${anyBuilder} ${start}() { return new ${concrete}(); }`,
    usage.flag("toBuilder") && `public ${anyBuilder} toBuilder() { return new ${concrete}().$fillValuesFrom(this); }`,
  ];
  target.add(members.filter(Boolean).join("\n"), usage);
}
