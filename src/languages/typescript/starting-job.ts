import { formatOfName } from "../../formats/parsed-file.ts";
import type { Choices, TimeChoice } from "../../intake/choices.ts";
import type { Column } from "../../intake/columns.ts";
import type { PipelinePlan } from "../../intake/pipeline-plan.ts";
import { ISO } from "../../intake/time-fields.ts";

// Names and values from a file enter the code only through `literal`, or as identifiers. None goes into a comment.

export const READERS = { csv: "readCsv", json: "readJson", jsonl: "readJsonLines", text: "readTextFile" };
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{Nd}_$]*$/u;
const TYPE_NAMES = { text: "string", number: "number", boolean: "boolean", object: "any" };
const UNITS = { Days: 86_400_000, Hours: 3_600_000, Minutes: 60_000, Seconds: 1000, Millis: 1 };

const literal = (value: unknown): string => JSON.stringify(value);
const propertyName = (name: string): string => (IDENTIFIER.test(name) ? name : literal(name));
const indented = (lines: readonly string[], depth = 1): string[] => lines.map((line) => "  ".repeat(depth) + line);

/** A pipeline that counts a file's rows in windows, with every choice spelled out. Lines are kept short for the editor. */
export function pipelineCode(plan: PipelinePlan): string {
  const { choices, reading, preface = [] } = plan;
  const { time, arrival, partition } = choices;
  const body = [
    ["const env = StreamExecutionEnvironment", "  .getExecutionEnvironment();"],
    reading.format === "text" && time
      ? ["const words = (line: string) =>", String.raw`  line.trim().split(/\s+/);`]
      : [],
    time ? timeFunction(plan, "eventTime", time) : [],
    time && arrival
      ? ["// Rows are replayed in the order of this time.", ...timeFunction(plan, "arrival", arrival)]
      : [],
    time ? watermarks(choices) : [],
    [
      ...(time && partition !== undefined ? partitionedSource(plan, plan.columns[partition]!) : fileSource(plan)),
      ...(time ? indented(windowing(plan)) : []),
      "  .print();",
      "env.execute();",
    ],
    rowType(plan),
  ];
  const names = time
    ? [
        `Duration, ${partition === undefined ? "" : "PartitionedSource,"}`.trim(),
        "StreamExecutionEnvironment, toTimestamp,",
        "TumblingEventTimeWindows, WatermarkStrategy,",
      ]
    : ["StreamExecutionEnvironment,"];
  const head = [...preface.map((line) => `// ${line}`), "import {", ...indented(names), '} from "tidemark";'];
  const blocks = [head, ...body].filter((lines) => lines.length > 0);
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function accessor({ reading }: PipelinePlan, { path }: Column): string {
  const steps = path.map((key, depth) => {
    const isName = typeof key === "string" && IDENTIFIER.test(key);
    return (depth > 0 ? "?." : isName ? "." : "") + (isName ? key : `[${literal(key)}]`);
  });
  return (reading.format === "text" ? "words(row)" : "row") + steps.join("");
}

function timeFunction(plan: PipelinePlan, name: string, { columns, format }: TimeChoice): string[] {
  const joined = columns.map((index) => plan.columns[index]!);
  const [first] = joined;
  const cells = joined.map((column) => accessor(plan, column));
  const isSure = plan.reading.format === "text" || !first!.hasGaps;
  const text =
    cells.length === 1
      ? cells[0] + (isSure ? "" : "!")
      : plan.reading.format === "text"
        ? `words(row).slice(${first!.path[0]}, ${Number(first!.path[0]) + cells.length}).join(" ")`
        : `[${cells.join(", ")}].join(" ")`;
  const isZoned = (plan.needsZone || plan.choices.zone !== "UTC") && !format!.startsWith("epoch");
  const options = entries({
    format: format === ISO ? undefined : format,
    zone: isZoned ? plan.choices.zone : undefined,
  });
  return [`const ${name} = (row: InputRow) =>`, ...indented(call("toTimestamp", text, options, ";"))];
}

function watermarks({ boundMillis }: Choices): string[] {
  return [
    "const watermarks = WatermarkStrategy",
    "  .forBoundedOutOfOrderness<InputRow>(",
    `    ${duration(boundMillis)})`,
    "  .withTimestampAssigner(eventTime);",
  ];
}

function sourceOptions({
  reading: { format: _format, columnTypes, ...options },
  name,
  choices,
  staysOpen,
}: PipelinePlan): string[] {
  const { time, arrival, skipBadRows } = choices;
  const isPlain = options.delimiter === "," && formatOfName(name) === "csv";
  const check = arrival ? "(row) => [eventTime(row), arrival(row)]" : "eventTime";
  return [
    ...entries({ ...options, delimiter: isPlain ? undefined : options.delimiter }),
    ...(columnTypes ? ["columnTypes: {", ...indented(entries(columnTypes)), "},"] : []),
    ...(time && arrival ? ["arrival,"] : []),
    ...(staysOpen ? ["bounded: false,"] : []),
    ...(skipBadRows ? ["// The console lists the lines that are left out.", "skipBadRows: true,"] : []),
    ...(skipBadRows && time ? [`check: ${check},`] : []),
  ];
}

function fileSource(plan: PipelinePlan): string[] {
  const { name, reading, choices } = plan;
  const reader = `.${READERS[reading.format]}${reading.format === "text" ? "" : "<InputRow>"}`;
  return [
    "env",
    ...indented(call(reader, literal(name), sourceOptions(plan))),
    ...(choices.time ? ["  .assignTimestampsAndWatermarks(watermarks)"] : []),
  ];
}

/** A partition that no row names would hold the watermark back for good, so only the values that occur get one. */
function partitionedSource(plan: PipelinePlan, column: Column): string[] {
  const { name, reading } = plan;
  const values = column.values!.toSorted((a, b) => String(a).localeCompare(String(b), "en", { numeric: true }));
  const isNumbered = values.every((value, index) => value === index);
  const cell = accessor(plan, column) + (column.hasGaps ? " ?? null" : "");
  const options = [
    ...entries({ format: reading.format === formatOfName(name) ? undefined : reading.format }),
    `partitions: ${isNumbered ? values.length : "partitions.length"},`,
    `partition: (row) => ${isNumbered ? cell : `partitions.indexOf(${cell})`},`,
    ...sourceOptions(plan),
  ];
  return [
    ...(isNumbered ? [] : [`const partitions: unknown[] = [${values.map(literal).join(", ")}];`]),
    "const topic = PartitionedSource",
    ...indented(call(".of<InputRow>", literal(name), options, ";")),
    "",
    "env",
    "  .fromSource(topic, watermarks)",
  ];
}

function windowing(plan: PipelinePlan): string[] {
  const { key, windowMillis } = plan.choices;
  const offset = plan.windowOffsetMillis;
  const column = key === undefined ? undefined : plan.columns[key]!;
  return [
    ...(column ? [`.keyBy((row) => ${accessor(plan, column)}${column.hasGaps ? ' ?? "(empty)"' : ""})`] : []),
    `.${column ? "window" : "windowAll"}(TumblingEventTimeWindows.of(`,
    ...(offset
      ? [`  ${duration(windowMillis!)},`, "  // This offset starts them by local time.", `  ${duration(offset)}))`]
      : [`  ${duration(windowMillis!)}))`]),
    `.process((${column ? "key, " : ""}context, rows, out) =>`,
    `  out.collect({ ${column ? "key, " : ""}count: rows.length }))`,
  ];
}

function rowType({ reading, columns }: PipelinePlan): string[] {
  if (reading.format === "text") return ["type InputRow = string;"];
  if (columns.some(({ path }) => typeof path[0] !== "string")) return ["type InputRow = any;"];
  const fields = new Map<string, string>();
  for (const { path, types, hasGaps } of columns) {
    const names = [...types.map((type) => TYPE_NAMES[type]), ...(hasGaps ? ["null"] : [])];
    fields.set(path[0] as string, path.length > 1 || names.includes("any") ? "any" : names.join(" | "));
  }
  const lines = Array.from(fields, ([name, type]) => `${propertyName(name)}: ${type};`);
  return ["type InputRow = {", ...indented(lines), "};"];
}

function entries(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${propertyName(name)}: ${literal(value)},`,
  );
}

function call(callee: string, argument: string, options: readonly string[], end = ""): string[] {
  if (options.length === 0) return [`${callee}(${argument})${end}`];
  return [`${callee}(${argument}, {`, ...indented(options), `})${end}`];
}

function duration(millis: number): string {
  const [unit, size] = Object.entries(UNITS).find(
    ([, each]) => millis % each === 0 && (millis !== 0 || each === 1000),
  )!;
  return `Duration.of${unit}(${millis / size})`;
}
