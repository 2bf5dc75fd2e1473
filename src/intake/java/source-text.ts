import type { Logical } from "../../types/model/logical.ts";

// Finds things in Java source by pattern. The results only shape generated rows, so a wrong guess does no harm.

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g;
const TYPES: [RegExp, Logical][] = [
  [/^(String|Text|char|Character)$/, { kind: "STRING" }],
  [/^(long|Long|LongValue|BigInteger|Date)$/, { kind: "BIGINT" }],
  [/^(int|Int|Integer|IntValue|short|Short|byte|Byte)$/, { kind: "INT" }],
  [/^(double|Double|DoubleValue|float|Float|FloatValue|BigDecimal)$/, { kind: "DOUBLE" }],
  [/^(boolean|Boolean|BooleanValue)$/, { kind: "BOOLEAN" }],
];

export interface Field {
  name: string;
  /** The type as it is written in the code. */
  type: string;
  /** The field's name in JSON, if an annotation gives one. */
  jsonName?: string;
}

/** Removes comments, but keeps the line numbers. */
export function withoutComments(code: string): string {
  return code.replace(STRING_OR_COMMENT, (text) => (text.startsWith("/") ? text.replace(/[^\n]/g, "") : text));
}

/** The logical type for a Java type's name, or for the end of a method's name such as `getLongValue`. */
export function logicalOf(name: string): Logical | undefined {
  return TYPES.find(([pattern]) => pattern.test(name))?.[1];
}

/** The comma-separated parts between the bracket before `open` and its partner. */
export function argumentsAt(code: string, open: number): string[] {
  const parts: string[] = [];
  const token = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[()[\]{},]/g;
  token.lastIndex = open;
  for (let [depth, start, match] = [0, open, token.exec(code)]; match; match = token.exec(code)) {
    if ("([{".includes(match[0])) depth++;
    else if (")]}".includes(match[0])) depth--;
    if (depth > 0 || (depth === 0 && match[0] !== ",")) continue;
    parts.push(code.slice(start, match.index).trim());
    if (depth < 0) break;
    start = token.lastIndex;
  }
  return parts.filter(Boolean);
}

/** A record's components, or a class's instance fields. With `count`, the parameters of such a constructor, if it has one. */
export function fieldsOf(code: string, className: string, count?: number): Field[] {
  const name = className.replace(/.*\./, "").replaceAll("$", "\\$");
  const declaration = new RegExp(`\\b(class|record)\\s+${name}\\b[^({]*[({]`).exec(code);
  if (!declaration) return [];
  const open = declaration.index + declaration[0].length;
  if (declaration[1] === "record") return argumentsAt(code, open).flatMap(fieldIn);
  const body = argumentsAt(code, open).join(",");
  const constructors = Array.from(body.matchAll(new RegExp(`(?<!new\\s+)\\b${name}\\s*\\(`, "g")), (match) =>
    argumentsAt(body, match.index + match[0].length),
  );
  const parameters = constructors.find(({ length }) => length === count);
  if (parameters) return parameters.flatMap(fieldIn);
  let members = body;
  for (let before = ""; before !== members;) [before, members] = [members, members.replace(/\{[^{}]*\}/g, ";")];
  return members
    .split(";")
    .filter((member) => !/\b(static|transient|class|enum|interface)\b/.test(member))
    .flatMap(fieldIn);
}

function fieldIn(declaration: string): Field[] {
  const [, jsonName] =
    /@(?:JsonProperty|JSONField|SerializedName)\(\s*(?:(?:name|value)\s*=\s*)?"([^"]+)"/.exec(declaration) ?? [];
  const bare = declaration.replace(/@[\w.]+(\([^)]*\))?/g, "").replace(/=[^]*/, "");
  const [, type, name] = /([\w.]+(?:<[^()]*>|\[\])?)\s+([\p{L}\d_$]+)\s*$/u.exec(bare.slice(-200)) ?? [];
  return name && !bare.includes("(") ? [{ name, type: type!, jsonName }] : [];
}
