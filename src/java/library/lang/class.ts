import { javaRunMessages } from "../../../messages/en/java-run.ts";
import type { ClassSymbol } from "../../check/symbols.ts";
import { JavaArray } from "../../runtime/array.ts";
import { ClassObject, classObjectNamed, classObjectOf, classObjectOfValue } from "../../runtime/class-object.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { JavaEnum } from "../../runtime/enum.ts";
import { refuse } from "../../runtime/operations.ts";
import { construct, enumOf, enumValueOf, enumValues } from "../../runtime/reflection.ts";
import { exception } from "../../runtime/throwable.ts";

const orNull = (symbol: ClassSymbol | undefined): ClassObject | null => (symbol ? classObjectOf(symbol.type) : null);

function simpleNameOf({ component, symbol, typeName }: ClassObject): string {
  return component ? `${simpleNameOf(component)}[]` : (symbol?.simpleName ?? typeName.replace(/.*\./, ""));
}

function canonicalNameOf({ component, symbol, isPrimitive, typeName }: ClassObject): string | null {
  if (component) return canonicalNameOf(component)?.concat("[]") ?? null;
  for (let each = symbol; each; each = each.enclosing)
    if (each.nesting === "local" || each.nesting === "anonymous") return null;
  return isPrimitive ? typeName : (symbol?.name ?? null);
}

function newInstance({ symbol, name }: ClassObject): object {
  const constructor = symbol?.constructors.find(({ parameters }) => parameters.length === 0);
  if (!constructor || symbol!.modifiers.has("abstract") || symbol!.hasOuterInstance)
    throw exception("InstantiationException", name);
  return construct(constructor);
}

addMembers("java.lang.Object", {
  "final Class<?> getClass()"(): ClassObject {
    return classObjectOfValue(this);
  },
});

javaClass("final class java.lang.Class<T> implements Serializable, java.lang.reflect.Type", ClassObject, {
  "static Class<?> forName(String) throws ClassNotFoundException"(name: string): ClassObject {
    // The class may well be on the real job's class path, so its absence here is no ClassNotFoundException.
    return classObjectNamed(name).runtime ? classObjectNamed(name) : refuse(javaRunMessages.noClassNamed(name));
  },
  "String getName()"(): string {
    return this.name;
  },
  "String getTypeName()"(): string {
    return this.typeName;
  },
  "String getSimpleName()"(): string {
    return simpleNameOf(this);
  },
  "String getCanonicalName()"(): string | null {
    return canonicalNameOf(this);
  },
  "String getPackageName()"(): string {
    return classObjectNamed(this.typeName.replaceAll("[]", "")).symbol?.packageName ?? "java.lang";
  },
  "Class<? super T> getSuperclass()"(): ClassObject | null {
    return this.component ? classObjectNamed("java.lang.Object") : orNull(this.symbol?.superclass?.symbol);
  },
  "Class<?>[] getInterfaces()"(): JavaArray {
    return new JavaArray(this.symbol?.interfaces.map(classObjectOf) ?? [], "java.lang.Class");
  },
  "Class<?> getEnclosingClass()"(): ClassObject | null {
    return orNull(this.symbol?.enclosing);
  },
  "Class<?> getComponentType()"(): ClassObject | null {
    return this.component ?? null;
  },
  "T[] getEnumConstants()"(): JavaArray | null {
    return this.symbol?.kind === "enum" ? enumValues(this.symbol) : null;
  },
  "boolean isInstance(Object)": "isInstance",
  "boolean isAssignableFrom(Class<?>)": "isAssignableFrom",
  "boolean isArray()"(): boolean {
    return this.component !== undefined;
  },
  "boolean isPrimitive()"(): boolean {
    return this.isPrimitive;
  },
  "boolean isInterface()"(): boolean {
    return this.runtime?.isInterface ?? false;
  },
  "boolean isEnum()"(): boolean {
    return this.symbol?.kind === "enum" && this.symbol.nesting !== "anonymous";
  },
  "boolean isRecord()"(): boolean {
    return this.symbol?.kind === "record";
  },
  "boolean isAnonymousClass()"(): boolean {
    return this.symbol?.nesting === "anonymous";
  },
  "boolean desiredAssertionStatus()": () => false,
  "T cast(Object)"(value: unknown): unknown {
    if (value === null || this.isInstance(value)) return value;
    throw exception("ClassCastException", `Cannot cast ${classObjectOfValue(value).name} to ${this.name}`);
  },
  "T newInstance() throws InstantiationException, IllegalAccessException"(): object {
    return newInstance(this);
  },
});

javaClass("interface java.lang.reflect.Type", { "abstract String getTypeName()": "getTypeName" });

javaClass("abstract class java.lang.Enum<E extends Enum<E>> implements Comparable<E>, Serializable", JavaEnum, {
  "static <T extends Enum<T>> T valueOf(Class<T>, String)": (type: ClassObject, name: string | null) =>
    enumValueOf(type.symbol!, name),
  "final String name()"(): string {
    return this.constantName;
  },
  "final int ordinal()"(): number {
    return this.position;
  },
  "final int compareTo(E)": "compareTo",
  "final Class<E> getDeclaringClass()"(): ClassObject {
    return classObjectOf(enumOf(this).type);
  },
});

javaClass("abstract class java.lang.Record", {
  "abstract boolean equals(Object)": "equals",
  "abstract int hashCode()": "hashCode",
  "abstract String toString()": "toString",
});
