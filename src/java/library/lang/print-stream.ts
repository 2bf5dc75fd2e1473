import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { writeErr, writeOut } from "../../runtime/output.ts";
import { UTF_8 } from "../text/charset.ts";
import { formatTo } from "../text/formatter.ts";
import type { Locale } from "../text/locale.ts";
import { type CharSequence, substring, TEXT_BY_TYPE } from "./chars.ts";
import type { Appendable } from "./string-builder.ts";

/** Standard output or standard error. */
export class PrintStream extends JavaObject {
  constructor(readonly isError: boolean) {
    super();
  }

  append(text: CharSequence | null): this {
    (this.isError ? writeErr : writeOut)(toText(text));
    return this;
  }
}

/** `self` is the name of the class that they are for. */
export function printingMembers(self: string): Members {
  const printing: Members<Appendable> = {
    "void println()"(): void {
      this.append("\n");
    },
  };
  for (const [type, textOf] of Object.entries({ ...TEXT_BY_TYPE, String: toText })) {
    printing[`void print(${type})`] = function (this: Appendable, value: never) {
      this.append(textOf(value));
    };
    printing[`void println(${type})`] = function (this: Appendable, value: never) {
      this.append(`${textOf(value)}\n`);
    };
  }
  for (const name of ["printf", "format"]) {
    printing[`${self} ${name}(String, Object...)`] = function (this: Appendable, pattern: string, args: JavaArray) {
      return formatTo(this, pattern, args && args.items);
    };
    printing[`${self} ${name}(Locale, String, Object...)`] = function (
      this: Appendable,
      locale: Locale | null,
      pattern: string,
      args: JavaArray | null,
    ) {
      return formatTo(this, pattern, args && args.items, locale);
    };
  }

  return printing;
}

javaClass("class java.io.PrintStream implements Appendable, Closeable", PrintStream, {
  ...printingMembers("PrintStream"),
  "PrintStream append(CharSequence)": "append",
  "PrintStream append(CharSequence, int, int)"(text: CharSequence | null, start: number, end: number) {
    return this.append(substring(toText(text), start, end));
  },
  "PrintStream append(char)"(code: number) {
    return this.append(String.fromCharCode(code));
  },
  "void write(byte[]) throws IOException"({ items }: JavaArray<number>): void {
    this.append(UTF_8.decode(items));
  },
  "boolean checkError()": () => false,
  "void flush()"(): void {},
});
