import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { FieldDeclaration, TypeNode } from "../ast.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import type { Usage } from "./annotations.ts";
import { capitalized, typeText } from "./generate.ts";

/** A collection that a builder fills item by item. A map is kept as a list of keys and one of values. */
export interface Singular {
  stores: string[];
  /** The builder's fields and methods. `ending` returns the builder, which is a `self`. */
  members(access: string, self: string, ending: string, named: (name: string) => string): string;
  /** Statements that declare the finished collection under its own name, from the fields of `builder`. */
  finish(builder: string): string;
}

const GUAVA = "com.google.common.collect";

/** For each kind of collection, the class that gathers its items, and the method that freezes them. */
const KINDS = new Map<string, [gatherer: string, freezer: string]>([
  ["Iterable", ["ArrayList", "java.util.Collections.unmodifiableList"]],
  ["Collection", ["ArrayList", "java.util.Collections.unmodifiableList"]],
  ["List", ["ArrayList", "java.util.Collections.unmodifiableList"]],
  ["Set", ["LinkedHashSet", "java.util.Collections.unmodifiableSet"]],
  ["SortedSet", ["TreeSet", "java.util.Collections.unmodifiableSortedSet"]],
  ["NavigableSet", ["TreeSet", "java.util.Collections.unmodifiableNavigableSet"]],
  ["Map", ["LinkedHashMap", "java.util.Collections.unmodifiableMap"]],
  ["SortedMap", ["TreeMap", "java.util.Collections.unmodifiableSortedMap"]],
  ["NavigableMap", ["TreeMap", "java.util.Collections.unmodifiableNavigableMap"]],
  ["ImmutableList", ["ArrayList", `${GUAVA}.ImmutableList.copyOf`]],
  ["ImmutableSet", ["LinkedHashSet", `${GUAVA}.ImmutableSet.copyOf`]],
  ["ImmutableMap", ["LinkedHashMap", `${GUAVA}.ImmutableMap.copyOf`]],
]);

/** The first ending that fits counts. */
const ENDINGS: [RegExp, string][] = [
  [/([cC]hild)ren$/, "$1"],
  [/([pP])eople$/, "$1erson"],
  [/([iI]nd|[vV]ert)ices$/, "$1ex"],
  [/([mM]atr)ices$/, "$1ix"],
  [/([sS]tatus|[aA]lias|[bB]us|ss|x|ch|sh)es$/, "$1"],
  [/([mM]ovie)s$/, "$1"],
  [/([^aeiou])ies$/, "$1y"],
  [/([lr])ves$/, "$1f"],
  [/([^su])s$/, "$1"],
];

function itemType(argument: TypeNode | undefined): string {
  const bound = argument?.kind === "wildcardType" ? argument.extends : argument;
  return bound ? typeText(bound) : "java.lang.Object";
}

export function singularOf({ name, type }: Pick<FieldDeclaration, "name" | "type">, usage: Usage): Singular {
  const kind = type.kind === "classType" && KINDS.get(type.name);
  if (!kind) throw new JavaSyntaxError(javaSyntaxMessages.lombokSingularType(typeText(type)), usage.span);
  const ending = ENDINGS.find(([plural]) => plural.test(name));
  const one = usage.text("value") || (ending && name.replace(...ending));
  if (!one) throw new JavaSyntaxError(javaSyntaxMessages.lombokSingularName(name), usage.span);

  const [gatherer, freezer] = kind;
  const isMap = gatherer.endsWith("Map");
  const stores = isMap ? [`${name}$key`, `${name}$value`] : [name];
  const types = stores.map((_, place) => itemType(type.typeArguments?.[place]));
  const forStores = (write: (store: string, place: number) => string): string => stores.map(write).join(" ");
  const prepare = forStores((store) => `if (this.${store} == null) this.${store} = new java.util.ArrayList<>();`);
  const many = `java.util.${isMap ? "Map" : "Collection"}<${types.map((each) => `? extends ${each}`).join(", ")}>`;
  const ifNull = (ending: string): string =>
    usage.flag("ignoreNullCollections")
      ? ending
      : `throw new java.lang.NullPointerException("${name} cannot be null");`;
  return {
    stores,
    members: (access, self, ending, named) => `
      ${forStores((store, place) => `private java.util.ArrayList<${types[place]}> ${store};`)}
      ${access} ${self} ${named(one)}(${types.map((each, place) => `${each} item${place}`).join(", ")}) {
        ${prepare} ${forStores((store, place) => `this.${store}.add(item${place});`)} ${ending}
      }
      ${access} ${self} ${named(name)}(${many} all) {
        if (all == null) ${ifNull(ending)}
        ${prepare}
        ${forStores((store, place) => `this.${store}.addAll(all${isMap ? [".keySet()", ".values()"][place] : ""});`)}
        ${ending}
      }
      ${access} ${self} clear${capitalized(name)}() {
        ${forStores((store) => `if (this.${store} != null) this.${store}.clear();`)} ${ending}
      }`,
    finish: (builder) => `
      java.util.${gatherer}<${types.join(", ")}> ${name}$all = new java.util.${gatherer}<>();
      for (int $i = 0; ${builder}.${stores[0]} != null && $i < ${builder}.${stores[0]}.size(); $i++)
        ${name}$all.${isMap ? "put" : "add"}(${stores.map((store) => `${builder}.${store}.get($i)`).join(", ")});
      ${typeText(type)} ${name} = ${freezer}(${name}$all);`,
  };
}
