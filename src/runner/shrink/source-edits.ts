// These edits give a source the arrivals and partitions that its rows no longer imply once other rows are gone.
import { DEFAULT_PACE } from "../../engine/sources/feed.ts";
import { insertion, type Replacement, type Span } from "../../languages/replacements.ts";
import {
  blankStringsAndComments,
  bracketed,
  type Call,
  callOnLine,
  callsOf,
  declarationsNamedIn,
} from "../../languages/typescript/calls.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { LanguageId } from "../../workspace/workspace.ts";

const READERS = "readCsv|readJsonLines|readJson|readTextFile";
const MAKERS = "(?:Partitioned|Kafka|MySql|Mongo)Source\\s*\\.of";

/** The code of each option, by its name. */
export type OptionCode = Record<string, string>;

/** Writes the code of an `arrival` option. A row that is added to the example later arrives after the others. */
export function arrivalCode(arrivals: readonly number[]): string {
  const last = arrivals.reduce((most, arrival) => Math.max(most, arrival), arrivals[0] ?? 0);
  return `(_, row) => [${arrivals.join(", ")}][row] ?? ${last} + row * ${DEFAULT_PACE}`;
}

export function partitionCode(partitions: readonly number[]): string {
  return `(_, row) => [${partitions.join(", ")}][row] ?? 0`;
}

/** Finds the TypeScript call that takes a source's options. */
export function optionsCallOf(code: string, { line, source }: OperatorInfo): Call | undefined {
  const reader = callOnLine(code, READERS, line);
  const given = reader ? undefined : callOnLine(code, "fromSource", line)?.args[0];
  if (!given) return reader;
  const makers = callsOf(code, MAKERS);
  const within = (spans: readonly Span[]): Call[] =>
    makers.filter((call) => spans.some(({ start, end }) => start <= call.start && call.end <= end));
  const naming = makers.filter(({ start, end }) => code.slice(start, end).includes(source!.input!));
  return [within([given]), within(declarationsNamedIn(code, given)), naming, makers].find(
    ({ length }) => length === 1,
  )?.[0];
}

/** Sets a call's options, replacing any that are already there. */
export function setOptions(code: string, { args }: Call, options: OptionCode): Replacement {
  const entries = Object.entries(options).map(([name, value]) => [name, `${name}: ${value}`] as const);
  const all = entries.map(([, entry]) => entry).join(", ");
  const old = args[1];
  if (!old) return insertion(args[0]!.end, `, { ${all} }`);
  const text = blankStringsAndComments(code);
  const literal = text[old.start] === "{" ? bracketed(text, old.start + 1) : undefined;
  const isPlain = literal?.end === old.end && literal.parts.length > 0;
  // Without the types, a comma in `Map<string, number>` would be taken for the end of an option.
  if (!isPlain || literal.parts.some(({ start, end }) => !/^(\w+\s*([:(]|$)|"+\s*:)/.test(text.slice(start, end))))
    return { ...old, text: `{ ...${code.slice(old.start, old.end)}, ${all} }` };

  const unplaced = new Map(entries);
  const [indent = " "] = /(?<=^\{[^\n]*)\n[ \t]*/.exec(code.slice(old.start, literal.parts[0]!.start)) ?? [];
  let [edited, done] = ["", old.start];
  for (const { start, end } of literal.parts) {
    const [name] = /\w+/.exec(code.slice(start, end))!;
    edited += code.slice(done, start) + (unplaced.get(name) ?? code.slice(start, end));
    unplaced.delete(name);
    done = end;
  }
  const added = Array.from(unplaced.values(), (entry) => `,${indent}${entry}`).join("");
  return { ...old, text: edited + added + code.slice(done, old.end) };
}

export function socketCallOf(code: string, { line }: OperatorInfo): Call | undefined {
  return callOnLine(code, "socketTextStream", line);
}

/** Replaces a socket with a file. A socket's lines come one a second, so lines with gaps between them need a file. */
export function readFileForSocket(
  { start, end }: Call,
  language: LanguageId,
  name: string,
  arrivals: readonly number[],
): Replacement {
  const file = JSON.stringify(name);
  const text =
    language === "java"
      ? `readTextFile(${file}).setParallelism(1)`
      : `readTextFile(${file}, { bounded: false, arrival: ${arrivalCode(arrivals)} })`;
  return { start, end, text };
}
