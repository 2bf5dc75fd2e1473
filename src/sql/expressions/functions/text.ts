import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { toCommonType } from "../casts/coerce.ts";
import { readDouble } from "../casts/from-text.ts";
import { commonType } from "../common-type.ts";
import type { Expression } from "../expression.ts";
import type { Form, Functions } from "../forms.ts";
import {
  any,
  bytes,
  firstType,
  int,
  keyword,
  long,
  many,
  number,
  optional,
  orNull,
  text,
  typesOf,
} from "../parameters.ts";
import { printf } from "../patterns/printf.ts";
import { BOOLEAN, INT, isInteger, notNull, nullable, STRING, type TypeOf, withNullability } from "../types.ts";
import {
  characterCount,
  indexOfCharacters,
  reverseCharacters,
  sliceCharacters,
  utf8Bytes,
  wellFormed,
} from "../../../jdk/characters.ts";
import type { Long } from "../values/integers.ts";

const LONGEST_VARCHAR = 2 ** 31 - 1;

/** A `VARCHAR` as long as the operand. */
function varying({ type }: Expression): Logical {
  return { kind: "STRING", length: (type as TypeOf<"STRING">).length };
}

function firstVarying([first]: Expression[]): Logical {
  return varying(first!);
}

/** A string type that is as long as the first two operands together. */
function joinedType(operands: Expression[], keepsFixed: boolean): Logical {
  const [a, b] = typesOf(operands) as TypeOf<"STRING">[];
  const length = (a!.length ?? Infinity) + (b!.length ?? Infinity);
  return length >= LONGEST_VARCHAR
    ? STRING
    : { kind: "STRING", length, isFixed: keepsFixed && a!.isFixed && b!.isFixed };
}

/** Position 0 is the first too, and a negative one counts from the end. */
function substring(value: string, position: number, length = Infinity): string | null {
  if (length < 0) return null;
  const start = position < 0 ? characterCount(value) + position : Math.max(position - 1, 0);
  return start < 0 ? "" : sliceCharacters(value, start, start + length);
}

function trim(value: string, characters: string, side: string): string {
  const kept = characterCount(value) === value.length ? value : [...value];
  let [start, end] = [0, kept.length];
  if (side !== "TRAILING") while (start < end && characters.includes(kept[start]!)) start++;
  if (side !== "LEADING") while (start < end && characters.includes(kept[end - 1]!)) end--;
  return sliceCharacters(value, start, end);
}

function trimming(side: string, returns: Logical | typeof firstVarying): Form {
  return {
    takes: [text, optional(text)],
    returns,
    run: (value: string, characters = " ") => trim(value, characters, side),
  };
}

function padding(pad: (value: string, length: number, filler: string) => string): Form {
  return {
    takes: [text, int, text],
    returns: STRING,
    run: (value: string, length: number, filler: string) =>
      length < 0 || filler === "" ? null : wellFormed(pad(value.slice(0, length), length, filler)),
  };
}

function locate(part: string, value: string, from = 1): number {
  return part === "" ? 1 : indexOfCharacters(value, part, from - 1) + 1;
}

/** Implements `INSTR`, which searches backwards if the start is negative. */
function instr(value: string, part: string, start = 1, occurrence = 1): number {
  if (occurrence <= 0) throw new CodedError(sqlExpressionMessages.badArgument("INSTR", String(occurrence), "1, 2, …"));
  if (start < 0) {
    const position = instr(reverseCharacters(value), reverseCharacters(part), -start, occurrence);
    return position && characterCount(value) + 2 - position - characterCount(part);
  }
  if (start === 0 || part === "") return Math.sign(start);
  let position = locate(part, value, start);
  for (let found = 1; found < occurrence && position > 0; found++) position = locate(part, value, position + 1);
  return position;
}

/** As in Flink, what follows is lost if the length is not positive, or if just one character follows. */
function overlay(value: string, part: string, from: Long, length: Long = part.length): string {
  const [start, count] = [Number(from), Number(length)];
  if (start <= 0 || start > value.length) return value;
  const rest = count > 0 && start + count <= value.length ? value.slice(start - 1 + count) : "";
  return wellFormed(value.slice(0, start - 1) + part + rest);
}

function replace(value: string, part: string, replacement: string): string {
  return part === "" ? ["", ...value.split(""), ""].join(replacement) : value.split(part).join(replacement);
}

function translate(value: string | null, from: string | null, to: string | null): string | null {
  if (value === null || from === null) return value;
  const [sources, targets] = [[...from], [...(to ?? "")]];
  return Array.from(value, (each) => (sources.includes(each) ? (targets[sources.indexOf(each)] ?? "") : each)).join("");
}

/** Empty text has no parts, and an empty separator stands for any blank. */
function splitIndex(value: string, separator: string, index: number): string | null {
  return value === "" ? null : (value.split(separator || /\s/)[index] ?? null);
}

function split(value: string, separator: string): string[] {
  return value === "" ? [] : value.split(separator).map(wellFormed);
}

function affix(holds: (value: string, part: string) => boolean): Form[] {
  const asText = (value: Uint8Array): string => `,${value.join()},`;
  return [
    { takes: [orNull(text), orNull(text)], returns: BOOLEAN, run: holds },
    {
      takes: [bytes, bytes],
      returns: BOOLEAN,
      run: (value: Uint8Array, part: Uint8Array) => part.length === 0 || holds(asText(value), asText(part)),
    },
  ];
}

/** The forms of a test on text, which is false for null. For a number, only its type counts. */
function textTest(holds: (value: string) => boolean, holdsForType: (number: Logical) => boolean): Form[] {
  const signature = { returns: notNull(BOOLEAN), nulls: "handled" } as const;
  return [
    { takes: [text], ...signature, run: (value: string | null) => value !== null && holds(value) },
    { takes: [number], ...signature, code: (_, { types }) => String(holdsForType(types[0]!)) },
  ];
}

const substrings: Form = {
  takes: [text, int, optional(int)],
  returns: firstVarying,
  nulls: "possible",
  run: substring,
};
const length: Form = { takes: [text], returns: INT, run: characterCount };
const position: Form = { takes: [text, text, optional(int)], returns: INT, run: locate };

export const TEXT: Functions = {
  "||": { takes: [text, text], returns: (operands) => joinedType(operands, true), code: ([a, b]) => `${a} + ${b}` },
  CONCAT: { takes: [many(text)], returns: STRING, code: (values) => values.join(" + ") },
  CONCAT_WS: {
    takes: [many(text)],
    returns: (operands) => withNullability(STRING, !operands.every(({ type }) => type.notNull)),
    nulls: "handled",
    run: (separator: string | null, ...parts: (string | null)[]) =>
      separator === null ? null : parts.filter((part) => part !== null).join(separator),
  },
  CHAR_LENGTH: length,
  CHARACTER_LENGTH: length,
  UPPER: { takes: [text], returns: firstType, run: (value: string) => value.toUpperCase() },
  LOWER: { takes: [text], returns: firstType, run: (value: string) => value.toLowerCase() },
  INITCAP: {
    takes: [text],
    returns: firstType,
    run: (value: string) =>
      value.replace(/[A-Za-z\d]+/g, (word) => word[0]!.toUpperCase() + word.slice(1).toLowerCase()),
  },
  SUBSTRING: substrings,
  SUBSTR: substrings,
  LEFT: {
    takes: [text, int],
    returns: firstVarying,
    nulls: "possible",
    run: (value: string, count: number) => sliceCharacters(value, 0, Math.max(count, 0)),
  },
  RIGHT: {
    takes: [text, int],
    returns: firstVarying,
    nulls: "possible",
    run: (value: string, count: number) => (count <= 0 ? "" : sliceCharacters(value, -count)),
  },
  TRIM: {
    takes: [keyword("BOTH", "LEADING", "TRAILING"), text, text],
    written: "TRIM([BOTH | LEADING | TRAILING] [STRING FROM] STRING)",
    returns: (operands) => varying(operands[2]!),
    run: (side: string, characters: string, value: string) => trim(value, characters, side),
  },
  LTRIM: trimming("LEADING", firstVarying),
  RTRIM: trimming("TRAILING", firstVarying),
  BTRIM: trimming("BOTH", STRING),
  LPAD: padding((value, size, filler) => value.padStart(size, filler)),
  RPAD: padding((value, size, filler) => value.padEnd(size, filler)),
  REPEAT: {
    takes: [text, int],
    returns: STRING,
    run: (value: string, times: number) => value.repeat(Math.max(times, 0)),
  },
  REVERSE: { takes: [text], returns: STRING, nulls: "possible", run: reverseCharacters },
  REPLACE: { takes: [text, text, text], returns: STRING, run: replace },
  TRANSLATE: {
    takes: [text, text, text],
    returns: ([value]) => withNullability(STRING, !value!.type.notNull),
    nulls: "handled",
    run: translate,
  },
  OVERLAY: {
    takes: [text, text, long, optional(long)],
    written: "OVERLAY(STRING PLACING STRING FROM INT [FOR INT])",
    returns: (operands) => joinedType(operands, false),
    run: overlay,
  },
  POSITION: { ...position, written: "POSITION(STRING IN STRING [FROM INT])" },
  LOCATE: position,
  INSTR: { takes: [text, text, optional(int), optional(int)], returns: INT, run: instr },
  STARTSWITH: affix((value, part) => value.startsWith(part)),
  ENDSWITH: affix((value, part) => value.endsWith(part)),
  SPLIT: { takes: [orNull(text), orNull(text)], returns: { kind: "ARRAY", element: STRING }, run: split },
  SPLIT_INDEX: [
    { takes: [text, text, int], returns: STRING, nulls: "possible", run: splitIndex },
    {
      takes: [text, int, int],
      returns: STRING,
      nulls: "possible",
      run: (value: string, code: number, index: number) =>
        code < 1 || code > 255 ? null : splitIndex(value, String.fromCharCode(code), index),
    },
  ],
  ASCII: { takes: [text], returns: INT, run: (value: string) => ((utf8Bytes(value.slice(0, 2))[0] ?? 0) << 24) >> 24 },
  CHR: {
    takes: [long],
    returns: STRING,
    nulls: "possible",
    run: (code: Long) => (code < 0 ? "" : String.fromCharCode(Number(BigInt(code) & 255n))),
  },
  ELT: [text, bytes].map((choice) => ({
    takes: [long, many(choice)],
    unify: ([index, ...choices]) => toCommonType(choices) && [index!, ...choices],
    returns: ([, ...choices]) => nullable(commonType(typesOf(choices))!),
    nulls: "handled",
    run: (index: Long | null, ...choices: unknown[]) => choices[Number(index) - 1] ?? null,
  })),
  PRINTF: {
    takes: [orNull(text), optional(many(any))],
    returns: STRING,
    nulls: "handled",
    bind:
      ({ types }) =>
      (format: string | null, ...values: unknown[]) =>
        format && printf(format, values, types.slice(1)),
  },
  IS_DECIMAL: textTest(
    (value) => readDouble(value) !== undefined,
    ({ kind }) => kind !== "DECIMAL",
  ),
  IS_DIGIT: textTest((value) => /^\p{Nd}+$/u.test(value), isInteger),
  IS_ALPHA: textTest(
    (value) => /^\p{L}+$/u.test(value),
    () => false,
  ),
};
