import type { Fix } from "../explain/fixes.ts";
import { bare, bracketed, type Call, callOnLine, callsOf, chainAfter, type Span, splice } from "./calls.ts";

const STRATEGIES = "forBoundedOutOfOrderness|forMonotonousTimestamps";
const WINDOWS = "window|windowAll|timeWindow|timeWindowAll";
const FILE_READERS = "readCsv|readJsonLines|readTextFile";
const LISTS = "fromData|fromCollection";

/** The code with a fix made, or undefined if there is no one place that is clearly the right one. */
export function applyFix(code: string, fix: Fix): string | undefined {
  switch (fix.kind) {
    case "bound":
      return setBound(code, fix.line, fix.millis);
    case "lateness":
      return setLateness(code, fix.line, fix.millis);
    case "idleness": {
      const strategy = partOfAssigner(code, STRATEGIES, fix.line);
      return strategy && chainAfter(code, strategy, `withIdleness(${duration(code, fix.millis)})`);
    }
    case "noIdleness": {
      const call = partOfAssigner(code, "withIdleness", fix.line);
      return (
        call && splice(code, { start: code.slice(0, call.start).replace(/\s*\.\s*$/, "").length, end: call.end }, "")
      );
    }
    case "offset": {
      const window = callOnLine(code, WINDOWS, fix.line);
      const [assigner, ...others] = callsOf(code, "(?:Tumbling|Sliding)\\w+Windows\\s*\\.of").filter(
        (call) => window && isWithin(call, window),
      );
      const lengths = assigner?.name.startsWith("Sliding") ? 2 : 1;
      return assigner && others.length === 0 && assigner.args.length === lengths
        ? addArgument(code, assigner, duration(code, fix.millis))
        : undefined;
    }
    case "wholeRecord": {
      const call = callOnLine(code, `(?<!Math\\.)${fix.aggregation}`, fix.line);
      return call && splice(code, { start: call.start, end: call.start + call.name.length }, `${call.name}By`);
    }
    case "reverse":
      return addSourceOption(code, fix.line, `arrival: (_, row) => (${fix.rows - 1} - row) * 1000`);
    default:
      return code;
  }
}

const isWithin = (inner: Span, outer: Span): boolean => inner.start > outer.start && inner.end <= outer.end;

/** In the style that the script can already use. */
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

/** The call inside the assigner on a line; or, for a strategy that is kept in a variable, the only one in the script. */
function partOfAssigner(code: string, name: string, line: number | undefined): Call | undefined {
  const assigner = callOnLine(code, "assignTimestampsAndWatermarks|fromSource", line);
  const all = callsOf(code, name);
  const inside = all.filter((call) => assigner && isWithin(call, assigner));
  return inside.length === 1 ? inside[0] : all.length === 1 ? all[0] : undefined;
}

export function setBound(code: string, line: number | undefined, millis: number): string | undefined {
  const length = duration(code, millis);
  const strategy = partOfAssigner(code, STRATEGIES, line);
  if (strategy) {
    const typeArguments = code.slice(strategy.start + strategy.name.length, strategy.open);
    return strategy.args[0]
      ? splice(code, strategy.args[0], length)
      : splice(code, strategy, `forBoundedOutOfOrderness${typeArguments}${length})`);
  }
  // The old extractor takes its bound as the one argument of a class that is made in the assigner's call.
  const assigner = code.includes("BoundedOutOfOrdernessTimestampExtractor")
    ? callOnLine(code, "assignTimestampsAndWatermarks", line)
    : undefined;
  const lengths = callsOf(code, "(?:Time|Duration)\\.\\w+").filter((call) => assigner && isWithin(call, assigner));
  return lengths.length === 1 ? splice(code, lengths[0]!, length) : undefined;
}

function setLateness(code: string, line: number | undefined, millis: number): string | undefined {
  const window = callOnLine(code, WINDOWS, line);
  if (!window) return undefined;
  const text = bare(code);
  const all = callsOf(code, "allowedLateness");
  const isInChain = ({ start }: Call): boolean =>
    start > window.end && !/;|\bwindow(All)?\s*\(|\n\s*\w/.test(text.slice(window.end, start));
  const [argument] = all.find(isInChain)?.args ?? [];
  if (argument) return splice(code, argument, duration(code, millis));
  // One that is set in a statement of its own would override a new one.
  return all.length >= callsOf(code, WINDOWS).length
    ? undefined
    : chainAfter(code, window, `allowedLateness(${duration(code, millis)})`);
}

function addArgument(code: string, { args }: Call, argument: string): string {
  const { end } = args.at(-1)!;
  return splice(code, { start: end, end }, `, ${argument}`);
}

function addSourceOption(code: string, line: number | undefined, option: string): string | undefined {
  const source = callOnLine(code, `${FILE_READERS}|${LISTS}`, line);
  const options = source?.args[1];
  if (!source || source.args.length > 2) return undefined;
  if (!options) return addArgument(code, source, `{ ${option} }`);
  return code[options.start] === "{"
    ? splice(code, { start: options.start + 1, end: options.start + 1 }, ` ${option},`)
    : undefined;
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
  const text = bare(code);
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
