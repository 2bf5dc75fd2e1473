import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import type { CharSequence } from "../lang/chars.ts";
import { printingMembers } from "../lang/print-stream.ts";
import type { Appendable } from "../lang/string-builder.ts";
import { constructorsFrom } from "./readers.ts";

// Writers that gather text in memory.

class StringWriter extends JavaObject {
  private text = "";

  append(text: CharSequence | null): this {
    this.text += toText(text);
    return this;
  }

  override toString(): string {
    return this.text;
  }
}

class PrintWriter extends JavaObject {
  constructor(private readonly target: Appendable) {
    super();
  }

  append(text: CharSequence | null): this {
    this.target.append(toText(text));
    return this;
  }
}

function writerMembers(self: string, throws = ""): Members<Appendable> {
  return {
    [`void write(String) ${throws}`](text: string): void {
      this.append(text);
    },
    [`void flush() ${throws}`](): void {},
    [`${self} append(CharSequence) ${throws}`]: "append",
    [`${self} append(char) ${throws}`](code: number) {
      return this.append(String.fromCharCode(code));
    },
  };
}

javaClass("abstract class java.io.Writer implements Appendable, Closeable", {
  ...writerMembers("Writer", "throws IOException"),
  "void close() throws IOException"(): void {},
});
javaClass("class java.io.StringWriter extends java.io.Writer", StringWriter, {
  ...writerMembers("StringWriter"),
  "StringWriter()": () => new StringWriter(),
});
javaClass("class java.io.PrintWriter extends java.io.Writer", PrintWriter, {
  ...constructorsFrom("PrintWriter", ["java.io.Writer", "java.io.Writer, boolean"], (target: Appendable) => target),
  ...writerMembers("PrintWriter"),
  ...printingMembers("PrintWriter"),
  "void close()"(): void {},
});
