import { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { classOf, isInstance, JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";

javaClass("class java.lang.Object", JavaObject, {
  "Object()"() {
    return new this();
  },
  "boolean equals(Object)": "equals",
  "int hashCode()": "hashCode",
  "String toString()": "toString",
  "protected Object clone() throws CloneNotSupportedException"(): object {
    if (!isInstance(this, "java.lang.Cloneable")) throw exception("CloneNotSupportedException", classOf(this).name);
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object) as object, this);
  },
});

// Java has no name for the class of all arrays.
javaClass("private final class java.lang.AnyArray implements Cloneable, Serializable", JavaArray, {
  "Object clone()": "clone",
});

javaClass("interface java.lang.Comparable<T>", { "abstract int compareTo(T)": "compareTo" });
javaClass("interface java.lang.AutoCloseable", { "abstract void close() throws Exception": "close" });
javaClass("interface java.io.Closeable extends AutoCloseable", { "abstract void close() throws IOException": "close" });
javaClass("interface java.lang.Cloneable");
javaClass("interface java.io.Serializable");
javaClass("final class java.lang.Void");

for (const name of ["Override", "Deprecated", "SuppressWarnings", "FunctionalInterface", "SafeVarargs"])
  javaClass(`@interface java.lang.${name}`);
