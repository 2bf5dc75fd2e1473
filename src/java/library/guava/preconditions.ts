import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { BASE } from "./packages.ts";

/** Each `%s` takes an argument, and those that are left over follow in brackets. */
export function lenientFormat(template: unknown, args?: JavaArray): string {
  const texts = args?.items.map(toText) ?? [];
  const text = toText(template).replace(/%s/g, (mark) => texts.shift() ?? mark);
  return texts.length > 0 ? `${text} [${texts.join(", ")}]` : text;
}

function check(start: string, type: string, failure: string, passes: (value: unknown) => boolean): Members {
  const checking = (value: unknown, message?: unknown, args?: JavaArray): unknown => {
    if (passes(value)) return value;
    throw exception(failure, message === undefined ? null : lenientFormat(message, args));
  };
  const overloads = [type, `${type}, Object`, `${type}, String, Object...`];
  return Object.fromEntries(overloads.map((parameters) => [`static ${start}(${parameters})`, checking]));
}

javaClass(`final class ${BASE}.Preconditions`, {
  ...check("<T> T checkNotNull", "T", "NullPointerException", (value) => value !== null),
  ...check("void checkArgument", "boolean", "IllegalArgumentException", Boolean),
  ...check("void checkState", "boolean", "IllegalStateException", Boolean),
}).alsoKnownAs("org.apache.flink.util.Preconditions");
