import type { Fields } from "../../../../types/values/objects.ts";
import { CHAR } from "../../../check/types.ts";
import { classOf } from "../../../runtime/object.ts";
import { fieldKey, symbolOf } from "../../../runtime/reflection.ts";
import { lineageOf } from "../types/pojo-rules.ts";

/** Of Flink's classes, only these are data. The others are handles, descriptors, metrics and the like. */
const FLINK_DATA = /\.(Tuple\d*|Row|Either\$\w+)$/;

function isMachinery(value: unknown): boolean {
  const type = typeof value === "object" && value !== null ? classOf(value) : undefined;
  return !!type?.library && /^org\.(apache\.flink|slf4j)\./.test(type.name) && !FLINK_DATA.test(type.name);
}

/** What a user's function keeps in its own fields, by their names in Java. */
export function ownFieldsOf(fn: object): [name: string, value: unknown][] {
  const type = classOf(fn);
  const declared = type.symbol
    ? lineageOf(symbolOf(type)!).flatMap(({ library, fields }) => (library ? [] : fields))
    : [];
  return declared.flatMap((field): [string, unknown][] => {
    const value = (fn as Fields)[fieldKey(field)];
    if (field.isStatic || isMachinery(value)) return [];
    return [[field.name, field.type === CHAR ? String.fromCharCode(value as number) : value]];
  });
}
