import { ALIGNMENT_GROUP, type Edit } from "../../explain/fixes.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import { fileAt, insertion, joinFiles, type Replacement, type Span, splice, spliceFiles } from "../replacements.ts";
import {
  blankStringsAndComments,
  bracketed,
  type Call,
  callOnLine,
  callsOf,
  chainAfter,
  declarationsNamedIn,
  variesByCaller,
} from "./calls.ts";

const STRATEGIES = "forBoundedOutOfOrderness|forMonotonousTimestamps";
const ASSIGNERS = "assignTimestampsAndWatermarks|fromSource";
const WINDOWS = "window|windowAll|timeWindow|timeWindowAll";
const FILE_READERS = "readCsv|readJsonLines|readTextFile";
const LISTS = "fromData|fromCollection";

/** Writes the edit's length of time for a place in the code, since each file has its own imports. */
type LengthAt = (place: Span) => string;

/**
 * Applies an edit in all its places. Returns undefined if any place cannot be found, or has a different value for each
 * caller.
 */
export function applyEdit(files: readonly CodeFile[], edit: Edit): CodeFile[] | undefined {
  const lengthAt: LengthAt = ({ start }) => duration(fileAt(files, start).text, "millis" in edit ? edit.millis : 0);
  const code = joinFiles(files);
  const replacements = replacementsFor(code, edit, lengthAt);
  if (!replacements.every((each) => each !== undefined)) return undefined;
  return replacements.some((each) => variesByCaller(code, each)) ? undefined : spliceFiles(files, replacements);
}

/** Undefined stands for a place that was not found. */
function replacementsFor(code: string, edit: Edit, lengthAt: LengthAt): (Replacement | undefined)[] {
  switch (edit.kind) {
    case "bound":
      return edit.lines.flatMap((line) => setBounds(code, line, lengthAt));
    case "lateness":
      return [setLateness(code, edit.line, lengthAt)];
    case "idleness":
      return edit.lines
        .flatMap((line) => strategyCalls(code, `${STRATEGIES}|forGenerator`, line))
        .map((call) => call && chainAfter(code, call, `withIdleness(${lengthAt(call)})`));
    case "alignment":
      return edit.lines.flatMap((line) => setAlignment(code, line, lengthAt));
    case "noIdleness":
      return edit.lines
        .flatMap((line) => strategyCalls(code, "withIdleness", line))
        .map(
          (call) =>
            call && { start: code.slice(0, call.start).replace(/\s*\.\s*$/, "").length, end: call.end, text: "" },
        );
    case "offset":
      return [setOffset(code, edit.line, lengthAt)];
    case "wholeRecord": {
      const call = callOnLine(code, `(?<!Math\\.)${edit.aggregation}`, edit.line);
      return [call && insertion(call.start + call.name.length, "By")];
    }
    case "reverse":
      return edit.sources.map(({ line, rows }) =>
        addSourceOption(code, line, `arrival: (_, row) => (${rows - 1} - row) * 1000`),
      );
    case "checkpoints":
      return [setCheckpointInterval(code, edit.millis)];
    case "zone":
    case "stateTtl":
    case "windowBounds":
      return [undefined];
    default:
      return [];
  }
}

const isWithin = (inner: Span, outer: Span): boolean => inner.start > outer.start && inner.end <= outer.end;

/** Writes a duration with a class that the script already imports, if there is one. */
function duration(code: string, millis: number): string {
  const imported = (name: string): boolean => new RegExp(`import\\s*\\{[^}]*\\b${name}\\b`).test(code);
  const [amount, unit] =
    millis !== 0 && millis % 3_600_000 === 0
      ? [millis / 3_600_000, 0]
      : millis % 1000 === 0
        ? [millis / 1000, 1]
        : [millis, 2];
  if (imported("Duration")) return `Duration.${["ofHours", "ofSeconds", "ofMillis"][unit]}(${amount})`;
  return imported("Time") ? `Time.${["hours", "seconds", "milliseconds"][unit]}(${amount})` : String(millis);
}

/**
 * The calls that make up the strategies of the assigners on a line. They are in an assigner's arguments, or in what
 * those name. A strategy that is passed around in other ways is found only if it is the script's only one.
 */
function strategyCalls(code: string, name: string, line: number | undefined): Call[] | [undefined] {
  const all = callsOf(code, name);
  const found = callsInStrategies(code, all, line);
  return found.length > 0 ? found : all.length === 1 ? all : [undefined];
}

function callsInStrategies(code: string, all: readonly Call[], line: number | undefined): Call[] {
  return assignersOn(code, line).flatMap(({ args }) => {
    const seen = new Set<number>();
    for (let spans = args; spans.length > 0;) {
      const inside = all.filter((call) => spans.some(({ start, end }) => call.start >= start && call.end <= end));
      if (inside.length > 0) return inside;
      spans = spans.flatMap((span) => declarationsNamedIn(code, span)).filter(({ start }) => !seen.has(start));
      for (const { start } of spans) seen.add(start);
    }
    return [];
  });
}

function assignersOn(code: string, line: number | undefined): Call[] {
  return callsOf(code, ASSIGNERS).filter((call) => call.line === line);
}

function setBounds(code: string, line: number | undefined, lengthAt: LengthAt): (Replacement | undefined)[] {
  const ofExtractor = extractorBound(code, line);
  if (ofExtractor) return [{ ...ofExtractor, text: lengthAt(ofExtractor) }];
  return strategyCalls(code, STRATEGIES, line).map((strategy) => {
    if (!strategy) return undefined;
    const length = lengthAt(strategy);
    const typeArguments = code.slice(strategy.start + strategy.name.length, strategy.open);
    return strategy.args[0]
      ? { ...strategy.args[0], text: length }
      : { ...strategy, text: `forBoundedOutOfOrderness${typeArguments}${length})` };
  });
}

/**
 * Sets watermark alignment, which only a strategy given to `fromSource` has. If the script has a group already, the
 * other sources join it.
 */
function setAlignment(code: string, line: number | undefined, lengthAt: LengthAt): (Replacement | undefined)[] {
  if (!callOnLine(code, "fromSource", line)) return [undefined];
  const all = callsOf(code, "withWatermarkAlignment");
  const own = callsInStrategies(code, all, line);
  if (own.length > 0) return own.map(({ args: [, drift] }) => drift && { ...drift, text: lengthAt(drift) });
  const named = all.map(({ args: [name] }) => (name ? code.slice(name.start, name.end) : ""));
  const group = named.find((name) => /^["']/.test(name)) ?? `"${ALIGNMENT_GROUP}"`;
  return strategyCalls(code, `${STRATEGIES}|forGenerator`, line).map(
    (call) => call && chainAfter(code, call, `withWatermarkAlignment(${group}, ${lengthAt(call)})`),
  );
}

/** The old extractor takes its bound as the one argument of a class that is made in the assigner's call. */
function extractorBound(code: string, line: number | undefined): Span | undefined {
  const [assigner] = code.includes("BoundedOutOfOrdernessTimestampExtractor") ? assignersOn(code, line) : [];
  if (!assigner || !/^\s*new\b/.test(code.slice(assigner.open))) return undefined;
  const lengths = callsOf(code, "(?:Time|Duration)\\.\\w+").filter((call) => isWithin(call, assigner));
  return lengths.length === 1 ? lengths[0] : undefined;
}

function setOffset(code: string, line: number | undefined, lengthAt: LengthAt): Replacement | undefined {
  const window = callOnLine(code, WINDOWS, line);
  const [assigner, ...others] = callsOf(code, "(?:Tumbling|Sliding)\\w+Windows\\s*\\.of").filter(
    (call) => window && isWithin(call, window),
  );
  const lengths = assigner?.name.startsWith("Sliding") ? 2 : 1;
  return assigner && others.length === 0 && assigner.args.length === lengths
    ? addArgument(assigner, lengthAt(assigner))
    : undefined;
}

function setLateness(code: string, line: number | undefined, lengthAt: LengthAt): Replacement | undefined {
  const window = callOnLine(code, WINDOWS, line);
  if (!window) return undefined;
  const text = blankStringsAndComments(code);
  const all = callsOf(code, "allowedLateness");
  const isInChain = ({ start }: Call): boolean =>
    start > window.end && !/;|\bwindow(All)?\s*\(|\n\s*\w/.test(text.slice(window.end, start));
  const [argument] = all.find(isInChain)?.args ?? [];
  if (argument) return { ...argument, text: lengthAt(argument) };
  // A lateness that is set in a separate statement would override a new one.
  return all.length >= callsOf(code, WINDOWS).length
    ? undefined
    : chainAfter(code, window, `allowedLateness(${lengthAt(window)})`);
}

function setCheckpointInterval(code: string, millis: number): Replacement | undefined {
  const [interval] = callsOf(code, "enableCheckpointing|setCheckpointInterval").at(-1)?.args ?? [];
  if (interval) return { ...interval, text: String(millis) };
  const made = /^([ \t]*)(?:const|let|var) (\w+)\b[^=;]*=[^;]*?\bgetExecutionEnvironment\([^;\n]*;?/m.exec(
    blankStringsAndComments(code),
  );
  return made
    ? insertion(made.index + made[0].length, `\n${made[1]}${made[2]}.enableCheckpointing(${millis});`)
    : undefined;
}

function addArgument({ args }: Call, argument: string): Replacement {
  return insertion(args.at(-1)!.end, `, ${argument}`);
}

function addSourceOption(code: string, line: number | undefined, option: string): Replacement | undefined {
  const source = callOnLine(code, `${FILE_READERS}|${LISTS}`, line);
  const options = source?.args[1];
  if (!source || source.args.length > 2) return undefined;
  if (!options) return addArgument(source, `{ ${option} }`);
  return code[options.start] === "{" ? insertion(options.start + 1, ` ${option},`) : undefined;
}

/** Makes the source on a line read a file in place of its inline records, and removes those. */
export function readFromFile(code: string, line: number | undefined, reader: string, name: string): string | undefined {
  const file = JSON.stringify(name);
  const partitioned = callsOf(code, "PartitionedSource\\s*\\.of");
  const isPartitioned = callOnLine(code, "fromSource", line) !== undefined;
  const call = isPartitioned
    ? partitioned.length === 1
      ? partitioned[0]
      : undefined
    : callOnLine(code, `${LISTS}|fromElements`, line);
  const [first, second] = call?.args ?? [];
  if (!call || !first) return undefined;

  const isList =
    isPartitioned ||
    call.name === "fromCollection" ||
    (call.name === "fromData" &&
      call.args.length <= 2 &&
      /^[[\w]/.test(code[first.start]!) &&
      code[second?.start ?? -1] !== "[");
  const records = isList ? first : { start: call.open, end: call.end - 1 };
  const variable = isList ? /^\w+$/.exec(code.slice(first.start, first.end))?.[0] : undefined;
  const reading = splice(code, records, file);
  return withoutUnused(
    isPartitioned ? reading : splice(reading, { start: call.start, end: call.start + call.name.length }, reader),
    variable,
  );
}

function withoutUnused(code: string, variable: string | undefined): string {
  const text = blankStringsAndComments(code);
  const declaration =
    variable &&
    text.match(new RegExp(`\\b${variable}\\b`, "g"))?.length === 1 &&
    new RegExp(`const ${variable}\\b[^=]*=\\s*\\[`).exec(text);
  const end = declaration ? bracketed(text, declaration.index + declaration[0].length)?.end : undefined;
  const tail = end !== undefined && /^;\s*/.exec(text.slice(end));
  return declaration && tail
    ? splice(code, { start: declaration.index, end: end + /^;\s*/.exec(code.slice(end))![0].length }, "")
    : code;
}
