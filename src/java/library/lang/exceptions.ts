import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type LibraryClass, type Members } from "../../runtime/declare.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";

function constructorsOf(simpleName: string): Members<typeof Throwable> {
  return {
    [`${simpleName}()`]() {
      return new this();
    },
    [`${simpleName}(String)`](message: string | null) {
      return new this(message);
    },
    [`${simpleName}(String, Throwable)`](message: string | null, cause: Throwable | null) {
      return new this(message, cause);
    },
    [`${simpleName}(Throwable)`](cause: Throwable | null) {
      return new this(cause && cause.toString(), cause);
    },
    [`protected ${simpleName}(String, Throwable, boolean, boolean)`](message: string | null, cause: Throwable | null) {
      return new this(message, cause);
    },
  };
}

/** Declares an exception that adds nothing to its superclass. */
export function javaException(name: string, superclass: string): LibraryClass {
  return javaClass(`class ${name} extends ${superclass}`, constructorsOf(name.slice(name.lastIndexOf(".") + 1)));
}

javaClass("class java.lang.Throwable implements Serializable", Throwable, {
  ...constructorsOf("Throwable"),
  "String getMessage()": "getMessage",
  "String getLocalizedMessage()": "getLocalizedMessage",
  "Throwable getCause()": "getCause",
  "String toString()": "toString",
  "Throwable initCause(Throwable)"(cause: Throwable | null): Throwable {
    if (this.javaCause !== undefined)
      throw exception("IllegalStateException", `Can't overwrite cause with ${cause?.toString() ?? "a null"}`, this);
    if (cause === this) throw exception("IllegalArgumentException", "Self-causation not permitted", this);
    this.javaCause = cause;
    return this;
  },
  "void addSuppressed(Throwable)"(other: Throwable | null): void {
    if (other === this) throw exception("IllegalArgumentException", "Self-suppression not permitted", other);
    this.suppressed.push(requireNonNull(other, "Cannot suppress a null exception."));
  },
  "Throwable[] getSuppressed()"(): JavaArray {
    return new JavaArray([...this.suppressed], "java.lang.Throwable");
  },
  "Throwable fillInStackTrace()"(): Throwable {
    return this;
  },
});

/** The exception classes, grouped by superclass. A name without a package is in `java.lang`. */
const SUBCLASSES: Record<string, string[]> = {
  Throwable: ["Exception", "Error"],
  Error: ["VirtualMachineError", "LinkageError"],
  VirtualMachineError: ["StackOverflowError", "OutOfMemoryError", "InternalError"],
  LinkageError: ["ExceptionInInitializerError", "NoClassDefFoundError", "IncompatibleClassChangeError"],
  Exception: [
    "RuntimeException",
    "InterruptedException",
    "CloneNotSupportedException",
    "ReflectiveOperationException",
    "java.io.IOException",
    "java.sql.SQLException",
    "java.util.concurrent.ExecutionException",
    "java.util.concurrent.TimeoutException",
  ],
  ReflectiveOperationException: [
    "ClassNotFoundException",
    "IllegalAccessException",
    "InstantiationException",
    "NoSuchFieldException",
    "NoSuchMethodException",
    "java.lang.reflect.InvocationTargetException",
  ],
  RuntimeException: [
    "ArithmeticException",
    "ArrayStoreException",
    "ClassCastException",
    "IllegalArgumentException",
    "IllegalStateException",
    "IndexOutOfBoundsException",
    "NegativeArraySizeException",
    "NullPointerException",
    "SecurityException",
    "UnsupportedOperationException",
    "java.io.UncheckedIOException",
    "java.time.DateTimeException",
    "java.util.ConcurrentModificationException",
    "java.util.EmptyStackException",
    "java.util.NoSuchElementException",
  ],
  IllegalArgumentException: ["NumberFormatException"],
  IndexOutOfBoundsException: ["ArrayIndexOutOfBoundsException", "StringIndexOutOfBoundsException"],
  "java.io.IOException": [
    "java.io.EOFException",
    "java.io.FileNotFoundException",
    "java.io.UnsupportedEncodingException",
  ],
};

const qualified = (name: string): string => (name.includes(".") ? name : `java.lang.${name}`);
for (const [superclass, names] of Object.entries(SUBCLASSES))
  for (const name of names) javaException(qualified(name), qualified(superclass));

javaClass<Throwable>("class java.lang.AssertionError extends Error", {
  "AssertionError()"() {
    return new this();
  },
  "AssertionError(Object)"(this: typeof Throwable, detail: object | null) {
    return new this(String(detail), detail instanceof Throwable ? detail : undefined);
  },
  "AssertionError(String, Throwable)"(this: typeof Throwable, message: string | null, cause: Throwable | null) {
    return new this(message, cause);
  },
});

export class ParseException extends Throwable {
  constructor(
    message: string | null,
    readonly errorOffset = 0,
  ) {
    super(message);
  }
}

javaClass("class java.text.ParseException extends Exception", ParseException, {
  "ParseException(String, int)"(message: string | null, errorOffset: number) {
    return new this(message, errorOffset);
  },
  "int getErrorOffset()"(): number {
    return this.errorOffset;
  },
});
