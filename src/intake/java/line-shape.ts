import { fileLineOf } from "../../messages/file-lines.ts";
import type { StandInColumn } from "../../trace/job.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import { TIME_NAME } from "../time-fields.ts";
import { argumentsAt, fieldsOf, logicalOf, withoutComments } from "./source-text.ts";

// A Java source gives lines of text, so only the code that parses them shows what they hold.

/** What a job expects of its lines. They are JSON if there is no delimiter. */
export interface LineShape {
  delimiter?: string;
  columns: StandInColumn[];
  /** For each column, the strings that the code compares it with. */
  sought: Map<string, string[]>;
}

const TEXT: Logical = { kind: "STRING" };
const SPLIT = /(?:(\w+)(?:\[\])?\s*=[^;=]{0,100}?)?\.split\((?:\w+,\s*)?(?:"((?:[^"\\]|\\.)+)"|'(.)'|(\w+)\))/;
const JSON_READER = /\b(?:parseObject|readValue|fromJson|readTree)\b|\bJSON(?:Object)?\.parse\(/;
const JSON_GETTER = /((?:\.(?:getJSONObject|get|path)\("[^"]+"\))*)\.(?:get(\w+)\("([^"]+)"\)|as(\w+)\()/g;
const ASSIGNER =
  /\b(?:withTimestampAssigner|extractTimestamp|extractAscendingTimestamp)\b[^]{0,400}?(?:->|::|\breturn\b)([^;]{0,120})/;
const IN_SECONDS = /\*\s*1_?000(?![\d_])|\b1_?000L?\s*\*|SECONDS\.toMillis/;
/** How far after a split its parts are looked for. */
const REACH = 2000;
const MOST_COLUMNS = 60;
const DEEPEST = 3;

/**
 * Infers the shape of a source's lines. `files` are the job's files, `line` is the source's line, and `declared` are a
 * deserializer's columns.
 */
export function lineShapeOf(files: readonly CodeFile[], line: number, declared?: StandInColumn[]): LineShape {
  const code = fromSource(files, line);
  const [split, reader] = [SPLIT.exec(code), JSON_READER.exec(code)];
  const isJson = declared !== undefined || (reader !== null && reader.index < (split?.index ?? Infinity));
  const columns = declared ?? (isJson ? jsonColumns(code, reader!.index) : splitColumns(code, split));
  return {
    delimiter: isJson ? undefined : delimiterOf(code, split),
    columns: withTime(columns, code),
    sought: new Map(columns.flatMap(({ name }) => soughtIn(code, name))),
  };
}

/** All the code, starting where the source's lines are first used, so that the nearest match is found first. */
function fromSource(files: readonly CodeFile[], line: number): string {
  const place = fileLineOf(files, line);
  const own = withoutComments(place.file.text);
  const lineStart = own.split("\n", place.line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const statementStart = own.lastIndexOf(";", lineStart) + 1;
  const end = own.indexOf(";", lineStart);
  const statement = own.slice(statementStart, end);
  const [, stream] = /\.(?:map|flatMap|process)\(/.test(statement) ? [] : (/(\w+)\s*=/.exec(statement) ?? []);
  const use = stream ? own.slice(end).search(new RegExp(`\\b${stream}\\s*\\.(?!print)`)) : -1;
  const start = use < 0 ? lineStart : end + use;
  const others = files.filter((file) => file !== place.file).map(({ text }) => withoutComments(text));
  // A class may start before the source and end after it, so the file comes once more, whole.
  return [own.slice(start), own, ...others].join("\n");
}

function delimiterOf(code: string, split: RegExpExecArray | null): string {
  const [, , literal, letter, constant] = split ?? [];
  const pattern = literal ?? letter ?? (constant && new RegExp(`\\b${constant}\\s*=\\s*"([^"]+)"`).exec(code)?.[1]);
  if (!pattern) return constant ? "," : " ";
  const plain = pattern
    .replace(/\\\\s\*/g, "")
    .replace(/\\\\[sW]\+?/g, " ")
    .replace(/\\+t/g, "\t")
    .replace(/^\[\\*(.).*\]\+?$|^(.)\+$/, "$1$2")
    .replaceAll("\\", "");
  return plain || " ";
}

function splitColumns(code: string, split: RegExpExecArray | null): StandInColumn[] {
  const column = (name: string, type = TEXT): StandInColumn => ({ name, type, isKey: false });
  if (!split)
    return [
      column("line", /\b(Integer|Long|Double)(\.|::)(parse|valueOf)/.test(code.slice(0, 400)) ? { kind: "INT" } : TEXT),
    ];
  const region = code.slice(split.index, split.index + REACH);
  const next = split[1] ? region.slice(split[0].length).search(/=[^;=]{0,100}\.split\(/) : -1;
  const near = next < 0 ? region : region.slice(0, split[0].length + next);
  const part = new RegExp(`(?:${split[1] ? `\\b${split[1]}|` : ""}\\.split\\("[^"]+"\\))\\[(\\d+)\\]`, "g");
  const uses = [...near.matchAll(part)].filter(([, index]) => Number(index) < MOST_COLUMNS);
  // If the code never refers to a part by index, the parts are taken to be words.
  if (uses.length === 0) return ["first", "second", "third"].map((name) => column(name));

  const [, relation, checked = 0] = new RegExp(`\\b${split[1]}\\.length\\s*(\\S=?)\\s*(\\d+)`).exec(near) ?? [];
  const width = Math.max(Number(checked) + Number(relation === ">"), ...uses.map(([, index]) => Number(index) + 1));
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => column(`part${index}`));
  const variables = new Map<string, StandInColumn>();
  for (const use of uses) {
    const [own, before] = [columns[Number(use[1])]!, near.slice(Math.max(0, use.index - 120), use.index)];
    const [, wrapper, method] = /(\w+)(?:\.(\w+))?\(\s*\w*$/.exec(before) ?? [];
    if (wrapper === "Timestamp") own.timeFormat = "yyyy-MM-dd HH:mm:ss";
    else if (method === "parse") own.timeFormat = datePatternIn(code, wrapper!);
    else if (own.type === TEXT) own.type = logicalOf(wrapper ?? "") ?? TEXT;
    const [, assigned, set] = /(?:(\w+)\s*=|\.set(\w+)\()\s*(?:(?:new\s+)?[\w.]+\(\s*)*$/.exec(before) ?? [];
    const isConstruction =
      /\bnew\s+(?!Long|Integer|Double|Float|BigDecimal|String)[\w.]+\(\s*(?:[\w.]+\(\s*)*$|\.of\(\s*(?:[\w.]+\(\s*)*$/.test(
        before,
      );
    if (!isConstruction && (assigned ?? set)) variables.set((own.name = assigned ?? decapitalized(set!)), own);
    if (own.type === TEXT && !own.timeFormat) typeFromVariable(own, near, code);
  }
  for (const call of near.matchAll(/(?:\bnew\s+([\w.]+)(?:<[^()]*>)?|\b(\w+)\.of)\(/g)) {
    const [className, args] = [(call[1] ?? call[2])!, argumentsAt(near, call.index + call[0].length)];
    const fields = fieldsOf(code, className, args.length);
    args.forEach((argument, position) => {
      const [use, second] = argument.matchAll(part);
      const own = second ? undefined : use ? columns[Number(use[1])] : variables.get(/^\w+/.exec(argument)?.[0] ?? "");
      const name = /^Tuple\d/.test(className) ? `f${position}` : fields[position]?.name;
      if (own && name && !columns.some((other) => other.name === name)) own.name = name;
    });
  }
  return columns;
}

/** A part may be kept as text first, and parsed later. */
function typeFromVariable(column: StandInColumn, near: string, code: string): void {
  const [, wrapper, method] = new RegExp(`(\\w+)\\.(parse\\w*|valueOf)\\(\\s*${column.name}\\b`).exec(near) ?? [];
  if (method === "parse") column.timeFormat = datePatternIn(code, wrapper!);
  else column.type = logicalOf(wrapper ?? "") ?? TEXT;
}

function datePatternIn(code: string, parser: string): string {
  const [, pattern] = /\b(?:SimpleDateFormat|ofPattern|forPattern|getInstance)\(\s*"([^"]*[yH][^"]*)"/.exec(code) ?? [];
  if (parser !== "Instant" && pattern) return pattern;
  return parser === "LocalDateTime" ? "yyyy-MM-dd'T'HH:mm:ss" : "yyyy-MM-dd'T'HH:mm:ssX";
}

function jsonColumns(code: string, reader: number): StandInColumn[] {
  const [, className] = /^[^;]{0,200}?([\w.]+)\.class/.exec(code.slice(reader, reader + 300)) ?? [];
  const fields = className ? fieldColumns(code, className, 0) : [];
  if (fields.length > 0) return fields;
  const root: Shape = new Map();
  for (const [, steps, getter, name, converter] of code.matchAll(JSON_GETTER)) {
    const path = [...Array.from(steps!.matchAll(/"([^"]+)"/g), ([, key]) => key!), ...(name ? [name] : [])];
    const type = logicalOf(getter ?? converter!);
    if (!type || path.length === 0 || path.length > DEEPEST) continue;
    let parent: Shape | Logical = root;
    for (const key of path.slice(0, -1))
      if (parent instanceof Map) parent = parent.get(key) ?? parent.set(key, new Map()).get(key)!;
    if (parent instanceof Map && !parent.has(path.at(-1)!)) parent.set(path.at(-1)!, type);
  }
  if (root.size === 0) root.set("key", TEXT);
  return Array.from(root, ([name, shape]) => ({ name, type: typeOfShape(shape), isKey: false }));
}

type Shape = Map<string, Shape | Logical>;

function typeOfShape(shape: Shape | Logical): Logical {
  return shape instanceof Map
    ? { kind: "ROW", names: [...shape.keys()], fields: [...shape.values()].map(typeOfShape) }
    : shape;
}

function fieldColumns(code: string, className: string, depth: number): StandInColumn[] {
  return fieldsOf(code, className).flatMap(({ name, jsonName = name, type: written }): StandInColumn[] => {
    const column = { name: jsonName, isKey: false };
    if (/^(LocalDateTime|Instant)$/.test(written))
      return [{ ...column, type: TEXT, timeFormat: datePatternIn(code, written) }];
    const type = logicalOf(written);
    if (type) return [{ ...column, type }];
    const inner = depth < DEEPEST && /^[\w.]+$/.test(written) ? fieldColumns(code, written, depth + 1) : [];
    const row: Logical = { kind: "ROW", names: inner.map((each) => each.name), fields: inner.map((each) => each.type) };
    return inner.length > 0 ? [{ ...column, type: row }] : [];
  });
}

/** The time is the column that the timestamp assigner reads, or else a `long` whose name allows that. */
function withTime(columns: readonly StandInColumn[], code: string): StandInColumn[] {
  const read = ASSIGNER.exec(code)?.[1]!.replace(/\)\s*\.(keyBy|window|with)[^]*/, "") ?? "";
  const words = new Set(read.match(/\w+/g)?.map((word) => word.replace(/^get(?=[A-Z])/, "").toLowerCase()));
  const [, index] = /\[(\d+)\]/.exec(read) ?? [];
  const longs = columns.filter(({ type }) => type.kind === "BIGINT");
  const time =
    columns.find(({ name }) => words.has(name.toLowerCase().replaceAll("_", "")) || words.has(name.toLowerCase())) ??
    (index ? columns[Number(index)] : undefined) ??
    (columns.some(({ timeFormat }) => timeFormat)
      ? undefined
      : (longs.find(({ name }) => TIME_NAME.test(name)) ?? (read ? longs.at(-1) : undefined)));
  if (!time || time.timeFormat || time.type.kind === "ROW") return [...columns];
  const isDate =
    time.type.kind === "STRING" &&
    !/\bLong\./.test(read) &&
    /parse|valueOf|SimpleDateFormat|ofPattern/.test(read || "");
  const isSeconds =
    time.type.kind === "INT" ||
    IN_SECONDS.test(read) ||
    /Long\.\w+\([^;,]*\)\s*\*\s*1_?000(?![\d_])/.test(code.slice(0, REACH));
  const timeFormat = isDate
    ? /Timestamp\.valueOf/.test(read)
      ? "yyyy-MM-dd HH:mm:ss"
      : datePatternIn(code, /(\w+)\.parse/.exec(read)?.[1] ?? "")
    : isSeconds
      ? "epoch-seconds"
      : "epoch-millis";
  return columns.map((column) => (column === time ? { ...column, timeFormat } : column));
}

function soughtIn(code: string, name: string): [string, string[]][] {
  const reading = `(?:\\.(?:get)?${name.replace(/\W/g, "\\$&")}\\b(?:\\(\\))?|\\.getString\\("${name.replace(/\W/g, "\\$&")}"\\))`;
  const comparison = new RegExp(
    `"([^"\\n]+)"\\.equals\\w*\\([\\w.]*?${reading}\\)|${reading}\\.equals\\w*\\("([^"\\n]+)"`,
    "gi",
  );
  const texts = new Set(Array.from(code.matchAll(comparison), ([, before, after]) => (before ?? after)!));
  return texts.size > 0 ? [[name, [...texts]]] : [];
}

function decapitalized(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
