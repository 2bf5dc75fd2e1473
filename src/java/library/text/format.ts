import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";

/** Implements `java.text.Format`. */
export abstract class Format extends JavaObject {
  abstract formatObject(value: unknown): string;
}

javaClass("abstract class java.text.Format implements Serializable, Cloneable", Format, {
  "final String format(Object)": "formatObject",
});

export class ParsePosition extends JavaObject {
  errorIndex = -1;

  constructor(public index: number) {
    super();
  }
}

javaClass("class java.text.ParsePosition", ParsePosition, {
  "ParsePosition(int)": (index: number) => new ParsePosition(index),
  "int getIndex()"(): number {
    return this.index;
  },
  "void setIndex(int)"(index: number): void {
    this.index = index;
  },
  "int getErrorIndex()"(): number {
    return this.errorIndex;
  },
});
