import type { PrimitiveName } from "../../check/types.ts";
import { JavaArray } from "../../runtime/array.ts";
import { BOXERS } from "../../runtime/boxing.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, equals, hashCode, identityHash, JavaObject } from "../../runtime/object.ts";
import { getField, symbolOf } from "../../runtime/reflection.ts";
import { illegalArgument } from "../util/iteration.ts";
import { bracedText } from "./array-utils.ts";
import { LANG_3, type Text } from "./classes.ts";
import { shortClassName } from "./objects.ts";

function boxed(type: string, value: unknown): unknown {
  return Object.hasOwn(BOXERS, type) ? (BOXERS[type as PrimitiveName]?.(value as never) ?? value) : value;
}

/** An object's fields. Each class's fields are sorted by name, and come before its superclass's. */
function fieldsOf(object: object, excluded: JavaArray | null = null): [name: string, value: unknown][] {
  const fields: [string, unknown][] = [];
  for (let symbol = symbolOf(classOf(object)); symbol && !symbol.library; symbol = symbol.superclass?.symbol) {
    for (const field of symbol.fields.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      if (field.isStatic || field.modifiers.has("transient") || excluded?.items.includes(field.name)) continue;
      const value = getField(object, field);
      fields.push([field.name, field.type.kind === "primitive" ? boxed(field.type.name, value) : value]);
    }
  }
  return fields;
}

/** An `append` for each type, whose method gets boxes. */
function appends(self: string, parameters: string, method: string): Members {
  const overloads = ["Object", ...Object.keys(BOXERS)].map((type) => [
    `${self} append(${parameters.replaceAll("*", type)})`,
    function (this: Record<string, (...args: unknown[]) => unknown>, ...args: unknown[]) {
      return this[method]!(...args.map((each) => (typeof each === "number" ? boxed(type, each) : each)));
    },
  ]);
  return Object.fromEntries(overloads);
}

function areEqual(a: unknown, b: unknown): boolean {
  if (!(a instanceof JavaArray && b instanceof JavaArray)) return equals(a, b);
  const areSame = a.isPrimitive ? Object.is : areEqual;
  return a.items.length === b.items.length && a.items.every((item, place) => areSame(item, b.items[place]));
}

class EqualsBuilder extends JavaObject {
  holds = true;

  add(a: unknown, b: unknown): this {
    this.holds &&= areEqual(a, b);
    return this;
  }

  build(): boolean {
    return this.holds;
  }
}

javaClass(`class ${LANG_3}.builder.EqualsBuilder`, EqualsBuilder, {
  ...appends("EqualsBuilder", "*, *", "add"),
  "EqualsBuilder()": () => new EqualsBuilder(),
  "EqualsBuilder appendSuper(boolean)"(holds: boolean) {
    return this.add(holds, true);
  },
  "boolean isEquals()": "build",
  "Boolean build()": "build",
  "static boolean reflectionEquals(Object, Object, String...)": (
    a: object | null,
    b: object | null,
    but: JavaArray,
  ) => {
    if (a === null || b === null || classOf(a) !== classOf(b)) return a === b;
    if (classOf(a).library) return areEqual(a, b);
    const others = fieldsOf(b, but);
    return fieldsOf(a, but).every(([, value], place) => areEqual(value, others[place]![1]));
  },
});

class HashCodeBuilder extends JavaObject {
  constructor(
    private total = 17,
    private readonly multiplier = 37,
  ) {
    super();
    if (total % 2 === 0) throw illegalArgument("HashCodeBuilder requires an odd initial value");
    if (multiplier % 2 === 0) throw illegalArgument("HashCodeBuilder requires an odd multiplier");
  }

  addHash(hash: number): this {
    this.total = (Math.imul(this.total, this.multiplier) + hash) | 0;
    return this;
  }

  addBoolean(value: boolean): this {
    return this.addHash(Number(!value));
  }

  add(value: unknown): this {
    if (!(value instanceof JavaArray)) return this.addHash(hashCode(value));
    for (const item of value.items) {
      if (value.elementType === "boolean") this.addBoolean(item as boolean);
      else this.add(boxed(value.elementType, item));
    }
    return this;
  }

  override hashCode(): number {
    return this.total;
  }
}

javaClass(`class ${LANG_3}.builder.HashCodeBuilder`, HashCodeBuilder, {
  ...appends("HashCodeBuilder", "*", "add"),
  "HashCodeBuilder()": () => new HashCodeBuilder(),
  "HashCodeBuilder(int, int)": (initial: number, multiplier: number) => new HashCodeBuilder(initial, multiplier),
  "HashCodeBuilder append(boolean)": "addBoolean",
  "HashCodeBuilder appendSuper(int)": "addHash",
  "int toHashCode()": "hashCode",
  "static int reflectionHashCode(Object, String...)": (object: object, but: JavaArray | null) =>
    fieldsOf(object, but)
      .reduce((builder, [, value]) => builder.add(value), new HashCodeBuilder())
      .hashCode(),
});

type Field = [name: Text, text: string];

const identityOf = (object: object): string => `${classOf(object).name}@${identityHash(object).toString(16)}`;
const named = (fields: Field[], separator = ","): string =>
  fields.map(([name, text]) => (name === null ? text : `${name}=${text}`)).join(separator);
const unnamed = (fields: Field[]): string => fields.map(([, text]) => text).join();

const STYLES: Record<string, (object: object, fields: Field[]) => string> = {
  DEFAULT_STYLE: (object, fields) => `${identityOf(object)}[${named(fields)}]`,
  MULTI_LINE_STYLE: (object, fields) => `${identityOf(object)}[${fields[0] ? "\n  " : ""}${named(fields, "\n  ")}\n]`,
  NO_FIELD_NAMES_STYLE: (object, fields) => `${identityOf(object)}[${unnamed(fields)}]`,
  SHORT_PREFIX_STYLE: (object, fields) => `${shortClassName(object)}[${named(fields)}]`,
  NO_CLASS_NAME_STYLE: (_, fields) => `[${named(fields)}]`,
  SIMPLE_STYLE: (_, fields) => unnamed(fields),
};

class ToStringStyle extends JavaObject {
  constructor(readonly styleName: string) {
    super();
  }
}

javaClass(
  `abstract class ${LANG_3}.builder.ToStringStyle implements Serializable`,
  ToStringStyle,
  Object.fromEntries(
    Object.keys(STYLES).map((name) => [`static final ToStringStyle ${name}`, () => new ToStringStyle(name)]),
  ),
);

class ToStringBuilder extends JavaObject {
  private readonly fields: Field[] = [];

  constructor(
    private readonly object: object,
    private readonly style?: ToStringStyle | null,
  ) {
    super();
  }

  add(name: Text, value: unknown): this {
    this.fields.push([name, bracedText(value)]);
    return this;
  }

  addUnnamed(value: unknown): this {
    return this.add(null, value);
  }

  override toString(): string {
    return STYLES[this.style?.styleName ?? "DEFAULT_STYLE"]!(this.object, this.fields);
  }
}

function reflectionToString(object: object, style?: ToStringStyle | null): string {
  return fieldsOf(object)
    .reduce((builder, [name, value]) => builder.add(name, value), new ToStringBuilder(object, style))
    .toString();
}

javaClass(`class ${LANG_3}.builder.ToStringBuilder`, ToStringBuilder, {
  ...appends("ToStringBuilder", "*", "addUnnamed"),
  ...appends("ToStringBuilder", "String, *", "add"),
  "ToStringBuilder(Object)": (object: object) => new ToStringBuilder(object),
  "ToStringBuilder(Object, ToStringStyle)": (object: object, style: ToStringStyle) =>
    new ToStringBuilder(object, style),
  "String build()": "toString",
  "static String reflectionToString(Object)": reflectionToString,
  "static String reflectionToString(Object, ToStringStyle)": reflectionToString,
});

javaClass(`class ${LANG_3}.builder.ReflectionToStringBuilder extends ToStringBuilder`, {
  "static String toString(Object)": reflectionToString,
  "static String toString(Object, ToStringStyle)": reflectionToString,
});
