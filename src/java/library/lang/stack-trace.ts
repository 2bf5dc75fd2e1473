import { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { writeErr } from "../../runtime/output.ts";
import { framesOf, sourcePlaceOf, stackTraceText } from "../../runtime/stack-trace.ts";
import type { Throwable } from "../../runtime/throwable.ts";
import type { Appendable } from "./string-builder.ts";

class StackTraceElement extends JavaObject {
  constructor(
    readonly method: string,
    readonly place: { fileName: string; line: number },
  ) {
    super();
  }

  override toString(): string {
    return `${this.method}(${this.place.fileName}:${this.place.line})`;
  }
}

javaClass("final class java.lang.StackTraceElement implements Serializable", StackTraceElement, {
  "String getClassName()"(): string {
    return this.method.slice(0, this.method.lastIndexOf("."));
  },
  "String getMethodName()"(): string {
    return this.method.slice(this.method.lastIndexOf(".") + 1);
  },
  "String getFileName()"(): string {
    return this.place.fileName;
  },
  "int getLineNumber()"(): number {
    return this.place.line;
  },
});

function printTo(this: Throwable, target: Appendable): void {
  target.append(stackTraceText(this));
}

addMembers<Throwable>("java.lang.Throwable", {
  "void printStackTrace()"(): void {
    writeErr(stackTraceText(this));
  },
  "void printStackTrace(java.io.PrintStream)": printTo,
  "void printStackTrace(java.io.PrintWriter)": printTo,
  "StackTraceElement[] getStackTrace()"(): JavaArray {
    const elements = framesOf(this).map(({ method, line }) => new StackTraceElement(method, sourcePlaceOf(line)));
    return new JavaArray(elements, "java.lang.StackTraceElement");
  },
});
