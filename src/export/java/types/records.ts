// The POJO that each kind of object becomes.
import { isReserved } from "../library/library.ts";
import { code } from "../output/code.ts";
import { block, call, classBody, identifier, indent, pascalCase, stringLiteral, unusedName } from "../output/text.ts";
import { isClassNameTaken, type Translation } from "../translation.ts";
import { enumValue } from "./enums.ts";
import { javaType } from "./type-names.ts";
import type { Shape, Type } from "./type.ts";

export interface Field {
  name: string;
  type: Type;
}

/** The Java name of each field. */
export function fieldNamesOf({ fields }: Shape): Map<string, string> {
  const taken = new Set([...fields.keys()].filter((name) => identifier(name) === name));
  const rename = (name: string): string => {
    const unused = unusedName(identifier(name), (each) => taken.has(each) || isReserved(each));
    taken.add(unused);
    return unused;
  };
  return new Map(
    Array.from(fields.keys(), (name) => [name, identifier(name) === name && !isReserved(name) ? name : rename(name)]),
  );
}

/** Names a record after the variable or the file that holds it, unless it has a better name. */
export function suggestName({ shape }: Type, name: string): void {
  if (shape.kind === "list")
    suggestName(shape.args[0]!, name.replace(/(?<=[a-z]{2}[^su])s$|(?<=.)(Data|List|Rows)$/, ""));
  else if (shape.kind === "record" && name.length > 2) shape.suggestedName ??= name;
}

/** Returns a text that is the same for two records that can share a class. */
function signatureOf(shape: Shape, outer: readonly Shape[] = []): string {
  if (outer.includes(shape)) return `^${outer.indexOf(shape)}`;
  const inner = (part: Type): string =>
    `${signatureOf(part.shape, [...outer, shape])}${+part.isNullable}${+part.traits.isInt}`;
  const parts = [shape.args.map(inner), Array.from(shape.fields, ([name, field]) => [name, inner(field)])];
  return JSON.stringify([shape.kind, shape.className, shape.declaredName, shape.enumeration?.name, ...parts]).replace(
    /\\/g,
    "",
  );
}

export function recordClassOf(t: Translation, shape: Shape): string {
  const signature = signatureOf(shape);
  const known = t.pass.recordNames.get(signature);
  if (known) return known;
  const family = `type ${shape.declaredName}`;
  const variant = t.isOnlyVariant(family) ? "" : (shape.variantName ?? "");
  const candidates = [
    shape.declaredName && shape.declaredName + variant,
    shape.suggestedName,
    [...shape.fields.keys()].slice(0, 3).join(" "),
  ];
  const wanted = candidates.map((each) => pascalCase(each ?? "")).find((each) => /^[A-Z]\w*$/.test(each)) ?? "Item";
  const name = unusedName(isReserved(wanted) ? `${wanted}Record` : wanted, (each) => isClassNameTaken(t, each));
  t.pass.recordNames.set(signature, name);
  t.addVariant(family, signature, name);
  t.pass.records.set(name, recordClass(t, name, shape));
  return name;
}

function recordClass(t: Translation, className: string, shape: Shape): string {
  const names = fieldNamesOf(shape);
  const fields = Array.from(shape.fields, ([key, type]) => ({
    key,
    type,
    name: names.get(key)!,
    javaName: javaType(t, type),
  }));
  const declarations = fields.flatMap(({ key, name, javaName }) => [
    ...(shape.comments.get(key) ?? []),
    ...(name === key ? [] : [`@JsonProperty(${stringLiteral(key)})`]),
    `public ${javaName} ${name};`,
  ]);
  const constructor = block(
    call(`public ${className}`, ...fields.map(({ name, javaName }) => `${javaName} ${name}`)),
    fields.map(({ name }) => `this.${name} = ${name};`),
  );
  const body = classBody(`public class ${className} implements Serializable`, [
    declarations.join("\n"),
    `public ${className}() {}`,
    fields.length ? constructor : "",
    ...identityMethods(t, className, fields),
    toStringMethod(className, fields),
  ]);
  return [...(shape.comments.get("") ?? []), body].join("\n");
}

const override = (head: string, result: string): string =>
  `@Override\n${block(`public ${head}`, [`return ${result};`])}`;

function wrapped(terms: readonly string[], operator: string): string {
  const joined = terms.join(` ${operator} `);
  return joined.length <= 80
    ? joined
    : [terms[0], ...terms.slice(1).map((term) => indent(`${operator} ${term}`))].join("\n");
}

export function toStringMethod(className: string, fields: readonly Field[]): string {
  const shown = fields.map(({ name }, index) => `"${index ? ", " : `${className}{`}${name}=" + ${name}`);
  return override("String toString()", wrapped([...shown, fields.length ? '"}"' : `"${className}{}"`], "+"));
}

/** A key goes to a subtask by its hash. The playground hashes an object's fields in the order of their names. */
export function identityMethods(t: Translation, className: string, fields: readonly Field[]): string[] {
  const own = (name: string): string => (["other", "that"].includes(name) ? `this.${name}` : name);
  const comparisons = fields.map(({ name, type }) =>
    ["long", "int", "boolean"].includes(javaType(t, type))
      ? `${own(name)} == that.${name}`
      : `Objects.equals(${own(name)}, that.${name})`,
  );
  const sorted = fields.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return [
    override("boolean equals(Object other)", wrapped([`other instanceof ${className} that`, ...comparisons], "&&")),
    override(
      "int hashCode()",
      call("Objects.hash", ...sorted.map(({ name, type }) => enumValue(code(name, type)).text)),
    ),
  ];
}
