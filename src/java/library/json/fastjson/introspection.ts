import type { Annotation, ClassSymbol, FieldSymbol, MethodSymbol } from "../../../check/symbols.ts";
import {
  accessorOf,
  annotationNamed,
  type Bean,
  beanCache,
  checkAnnotations,
  elementOf,
  elementsOf,
  instanceFields,
  instanceMethods,
  isPublic,
  lineageOf,
  lowerFirst,
  type Member,
  type Property,
  upperFirst,
} from "../beans.ts";
import { isContainerType } from "../binder.ts";
import type { Version } from "./containers.ts";

const SUPPORTED = {
  JSONField: ["name", "ordinal", "format", "serialize", "deserialize", "alternateNames"],
  JSONType: ["orders", "ignores", "includes", "naming"],
  JSONCreator: [],
};

const separated = (separator: string) => (name: string) =>
  name.replace(/[A-Z]/g, (letter, place: number) => (place > 0 ? separator : "") + letter.toLowerCase());

export const NAMINGS: Record<string, (name: string) => string> = {
  CamelCase: lowerFirst,
  PascalCase: upperFirst,
  SnakeCase: separated("_"),
  KebabCase: separated("-"),
};

export const fieldSetting = <T = string>(
  { annotations }: Pick<Property, "annotations">,
  element: string,
): T | undefined => elementOf<T>(annotations, "JSONField", element);

/** The property that an accessor stands for, from what follows its `get`, `is` or `set`. */
function nameOf(version: Version, rest: string, fields: readonly FieldSymbol[]): string | undefined {
  if (/^\p{Lu}/u.test(rest)) return version === 2 && /^.\p{Lu}/u.test(rest) ? rest : lowerFirst(rest);
  if (fields.some(({ name }) => name === rest) || /^(f|.\p{Lu})/u.test(rest)) return rest;
  return rest[0] === "_" ? rest.slice(1) : version === 2 ? rest : undefined;
}

function findCreator(symbol: ClassSymbol): MethodSymbol | undefined {
  const { constructors, methods, fields, kind } = symbol;
  if (kind === "interface" || symbol.modifiers.has("abstract")) return undefined;
  if (kind === "record") {
    const components = fields.filter(({ isStatic }) => !isStatic);
    return constructors.find(({ parameters }) => parameters.length === components.length);
  }
  // Fastjson reads the names of parameters from the class file, where Maven and IDEs put them.
  const byLength = constructors.filter(isPublic).sort((a, b) => b.parameters.length - a.parameters.length);
  return (
    [...constructors, ...methods].find(({ annotations }) => annotationNamed(annotations, "JSONCreator")) ??
    constructors.find(({ parameters }) => parameters.length === 0) ??
    byLength[0]
  );
}

function describe(symbol: ClassSymbol, version: Version, naming: string | undefined): Bean {
  const lineage = lineageOf(symbol);
  const fields = instanceFields(lineage);
  const ofClass = (element: string): unknown[] => elementsOf(symbol.annotations, "JSONType", element);
  const rename = NAMINGS[(ofClass("naming")[0] as string | undefined) ?? naming!] ?? ((same: string) => same);
  const check = (annotations: readonly Annotation[]): void =>
    checkAnnotations(annotations, ({ simpleName }) => simpleName.startsWith("JSON"), SUPPORTED);
  check(symbol.annotations);

  const fieldFor = (name: string): FieldSymbol | undefined =>
    [name, `_${name}`, `is${upperFirst(name)}`, upperFirst(name), lowerFirst(name)]
      .map((spelling) => fields.find((field) => field.name === spelling))
      .find(Boolean);
  const propertyOf = (implicitName: string, own: readonly Annotation[]): Property => {
    const annotations = [...own, ...(fieldFor(implicitName)?.annotations ?? [])];
    check(annotations);
    const aliases = elementsOf(annotations, "JSONField", "alternateNames") as string[];
    // The second version takes `aName` as well as the `AName` that it writes.
    if (version === 2 && !fieldSetting({ annotations }, "name")) aliases.push(lowerFirst(implicitName));
    return { name: fieldSetting({ annotations }, "name") || rename(implicitName), aliases, annotations };
  };

  const sides = { getter: new Map<string, Property>(), setter: new Map<string, Property>() };
  const add = (side: "getter" | "setter", implicitName: string, member: Member): void => {
    const property = { ...propertyOf(implicitName, member.annotations), [side]: member };
    const [writes, reads] = ["serialize", "deserialize"].map((element) => fieldSetting<boolean>(property, element));
    // The second version does not read what it does not write.
    const isOff = side === "getter" ? writes === false : reads === false || (version === 2 && writes === false);
    const isTransient = side === "getter" && fieldFor(implicitName)?.modifiers.has("transient");
    if (!isOff && !isTransient && !sides[side].has(property.name)) sides[side].set(property.name, property);
  };
  for (const method of instanceMethods(lineage).filter(isPublic)) {
    const accessor = accessorOf(method);
    const name = accessor && nameOf(version, accessor.rest, fields);
    const isComponent = version === 2 && symbol.kind === "record" && fieldFor(method.name);
    const isMarked = isComponent || annotationNamed(method.annotations, "JSONField");
    if (name) add(accessor.kind, name, method);
    else if (isMarked && method.parameters.length < 2)
      add(method.parameters[0] ? "setter" : "getter", method.name, method);
  }
  for (const field of fields.filter(isPublic)) {
    add("getter", field.name, field);
    if (!field.modifiers.has("final")) add("setter", field.name, field);
  }
  for (const [name, property] of sides.getter) {
    const { getter } = property;
    if (!sides.setter.has(name) && getter!.kind === "method" && isContainerType(getter!.result))
      sides.setter.set(name, property);
  }

  const [orders, includes, ignores] = ["orders", "includes", "ignores"].map(ofClass) as [
    unknown[],
    unknown[],
    unknown[],
  ];
  const rank = ({ name }: Property): number => (orders.includes(name) ? orders.indexOf(name) : orders.length);
  const ordinal = (property: Property): number => fieldSetting<number>(property, "ordinal") ?? 0;
  const written = [...sides.getter.values()]
    .filter(({ name }) => (includes.length > 0 ? includes.includes(name) : !ignores.includes(name)))
    .sort((a, b) => rank(a) - rank(b) || ordinal(a) - ordinal(b) || (a.name < b.name ? -1 : 1));

  const method = findCreator(symbol);
  const properties = method?.parameters.map(({ name, annotations }) => propertyOf(name, annotations)) ?? [];
  // Where the first version builds a bean from its constructor's parameters, it sets nothing else.
  const read = [...properties, ...(version === 1 && properties.length > 0 ? [] : sides.setter.values())];
  return { written, read, creator: method && { method, properties } };
}

const cached = beanCache();

export function fastjsonBean(symbol: ClassSymbol, version: Version, naming: string | undefined): Bean {
  return cached(symbol, `${version} ${naming}`, () => describe(symbol, version, naming));
}
