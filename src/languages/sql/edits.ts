import { ALIGNMENT_GROUP, type Edit } from "../../explain/fixes.ts";
import type { CallSyntax, SelectSyntax } from "../../sql/syntax/ast.ts";
import { findSyntax } from "../../sql/syntax/find-syntax.ts";
import { alignmentOf, type JobDescription, type OperatorInfo } from "../../trace/job.ts";
import { insertion, type Replacement, type Span, spliceAll } from "../replacements.ts";
import { durationOption, intervalLiteral, LONGEST_INTERVAL } from "./durations.ts";
import { carriesOut, ScriptText } from "./script-text.ts";
import { optionAt, setOptions, setValue } from "./set-options.ts";

/** Undefined stands for a place that was not found. */
type Replacements = (Replacement | undefined)[];

/** How many arguments of each window function come before the offset. */
const ARGUMENT_COUNTS = new Map([
  ["TUMBLE", 3],
  ["HOP", 4],
  ["CUMULATE", 4],
]);

const ALIGNMENT = "scan.watermark.alignment";

const SMALLER_UNITS = { WEEK: { unit: "DAY", factor: 7 }, QUARTER: { unit: "MONTH", factor: 3 } };

/** Applies an edit in all its places, or returns undefined if any place cannot be found. */
export function applyEdit(code: string, edit: Edit, job: JobDescription): string | undefined {
  const replacements = replacementsFor(new ScriptText(code, job), edit);
  return replacements.every((each) => each !== undefined) ? spliceAll(code, replacements) : undefined;
}

function replacementsFor(script: ScriptText, edit: Edit): Replacements {
  const { operators } = script.job;
  const inEach = (
    lines: readonly (number | undefined)[],
    having: "watermarks" | "window",
    change: (operator: OperatorInfo) => Replacements,
  ): Replacements =>
    lines.flatMap((line) => {
      // A file's scan makes no watermarks, and may share its line with the operator that does.
      const found = operators.filter(
        (operator) => operator[having] && operator.watermarks?.kind !== "none" && operator.line === line,
      );
      return found.length > 0 ? found.flatMap(change) : [undefined];
    });

  switch (edit.kind) {
    case "bound":
      return inEach(edit.lines, "watermarks", (source) => [setBound(script, source, edit.millis)]);
    case "idleness":
      return inEach(edit.lines, "watermarks", (source) => setIdleTimeout(script, source, edit.millis));
    case "alignment":
      return inEach(edit.lines, "watermarks", (source) => setAlignment(script, source, edit.millis));
    case "noIdleness":
      return inEach(edit.lines, "watermarks", (source) => setIdleTimeout(script, source, 0));
    case "lateness":
      return inEach([edit.line], "window", (window) => setLateness(script, window, edit.millis));
    case "offset":
      return inEach([edit.line], "window", (window) => setOffset(script, window, edit.millis));
    case "zone":
      return setFor(script, operators[edit.operator]!, { "table.local-time-zone": edit.zone });
    case "stateTtl":
      return setFor(script, operators[edit.operator]!, { "table.exec.state.ttl": durationOption(edit.millis) });
    case "checkpoints":
      return setFor(script, operators.at(-1)!, { "execution.checkpointing.interval": durationOption(edit.millis) });
    case "windowBounds":
      return [groupByWindow(script, operators[edit.operator]!)];
    case "intervalUnits":
      return operators[edit.operator]!.table!.misreadIntervals!.map(({ unit, span }) =>
        inSmallerUnit(script, span, unit),
      );
    case "wholeRecord":
    case "reverse":
      return [undefined];
    default:
      return [];
  }
}

function setFor(script: ScriptText, operator: OperatorInfo, values: Record<string, string>): Replacements {
  const statement = script.statementRunning(operator);
  return statement ? setOptions(script, statement, values) : [undefined];
}

/** Keywords follow the case of the clause that they go into. */
function inCaseOf(clause: string, text: string): string {
  return /^[a-z]/.test(clause) ? text.toLowerCase() : text;
}

function setBound(script: ScriptText, source: OperatorInfo, millis: number): Replacement | undefined {
  const [watermark] = script.definitionsOf(source).flatMap(({ watermarks }) => watermarks);
  if (!watermark || source.watermarks?.kind !== "trailing" || millis > LONGEST_INTERVAL) return undefined;
  const { column, expression, span } = watermark;
  const interval = inCaseOf(script.textOf(span), intervalLiteral(millis));
  const [time, delay] = expression.kind === "call" && expression.name === "-" ? expression.args : [];
  return time?.kind === "name" && delay?.kind === "interval"
    ? { ...delay.span, text: interval }
    : { ...expression.span, text: `${script.textOf(column.span)} - ${interval}` };
}

/** A table's own timeout wins over the script's. */
function setIdleTimeout(script: ScriptText, source: OperatorInfo, millis: number): Replacements {
  const options = script.definitionsOf(source).flatMap((table) => table.options);
  const own = options.find(({ key }) => key === "scan.watermark.idle-timeout");
  const value = durationOption(millis);
  return own ? [setValue(script, own, value)] : setFor(script, source, { "table.exec.source.idle-timeout": value });
}

/** Sets watermark alignment, which only a topic has. If the job has a group already, the other sources join it. */
function setAlignment(script: ScriptText, source: OperatorInfo, millis: number): Replacements {
  const definitions = script.definitionsOf(source);
  const drift = definitions.flatMap((table) => table.options).find(({ key }) => key === `${ALIGNMENT}.max-drift`);
  const last = definitions.find(({ options }) => options.length > 0)?.options.at(-1);
  if (!source.source || !last) return [undefined];
  if (drift) return [setValue(script, drift, durationOption(millis))];
  const group = script.job.operators.map(alignmentOf).find(Boolean)?.group ?? ALIGNMENT_GROUP;
  const gap = script.breakBefore(last.keySpan.start) ?? " ";
  const added = Object.entries({ group: group.replaceAll("'", "''"), "max-drift": durationOption(millis) });
  return [
    insertion(last.valueSpan.end, added.map(([key, value]) => `,${gap}'${ALIGNMENT}.${key}' = '${value}'`).join("")),
  ];
}

/** Only the older grouped windows take late rows, and only if they may fire again. */
function setLateness(script: ScriptText, window: OperatorInfo, millis: number): Replacements {
  const statement = script.statementRunning(window);
  const canFireAgain = window.table?.operator === "GroupWindowAggregate" && window.window!.shape.kind !== "session";
  if (!statement || !canFireAgain) return [undefined];
  const delayKey = "table.exec.emit.late-fire.delay";
  return setOptions(script, statement, {
    "table.exec.emit.late-fire.enabled": "true",
    ...(!optionAt(script, statement, delayKey) && { [delayKey]: durationOption(0) }),
    "table.exec.emit.allow-lateness": durationOption(millis),
  });
}

/** The windows may have been made further up, and on both sides of a join. */
function setOffset(script: ScriptText, operator: OperatorInfo, millis: number): Replacements {
  const { operators, edges } = script.job;
  const call = findSyntax<CallSyntax>(script.statements, "call").find(
    ({ name, span }) => ARGUMENT_COUNTS.has(name) && carriesOut(operator, span),
  );
  if (call) return [withOffset(script, call, millis)];
  const inputs =
    operator.table?.operator === "GroupWindowAggregate" ? [] : edges.filter(({ to }) => to === operator.id);
  return inputs.length > 0 ? inputs.flatMap(({ from }) => setOffset(script, operators[from]!, millis)) : [undefined];
}

function withOffset(script: ScriptText, call: CallSyntax, millis: number): Replacement | undefined {
  const { name, args, argNames, span } = call;
  if (!args.some(({ kind }) => kind === "descriptor")) return undefined;
  const interval = inCaseOf(script.textOf(span), intervalLiteral(millis));
  const lastName = argNames?.at(-1);
  const old = args[lastName ? argNames!.findIndex((each) => each?.name === "OFFSET") : ARGUMENT_COUNTS.get(name)!];
  if (old) return { ...old.span, text: interval };
  const last = args.at(-1)!.span;
  const gap = script.breakBefore((lastName?.span ?? last).start) ?? " ";
  return insertion(last.end, `,${gap}${lastName ? "`OFFSET` => " : ""}${interval}`);
}

/** Adds the bounds that a `GROUP BY` lacks beside the one that it has, and writes them in the same style. */
function groupByWindow(script: ScriptText, aggregate: OperatorInfo): Replacement | undefined {
  const lone = aggregate.table?.loneWindowBound;
  const key = findSyntax<SelectSyntax>(script.statements, "select")
    .find(({ groupBy }) => groupBy && carriesOut(aggregate, groupBy.span))
    ?.groupBy!.items.flatMap((item) => (item.kind === "expressions" ? item.expressions : []))
    .find((each) => each.kind === "name" && each.parts.at(-1)!.name === lone);
  if (!key) return undefined;
  const spelled = (bound: string): string => script.textOf(key.span).replace(/window_\w+(?=`?$)/, bound);
  const bounds = ["window_start", "window_end", ...(lone === "window_time" ? [lone] : [])];
  return { ...key.span, text: bounds.map(spelled).join(`,${script.breakBefore(key.span.start) ?? " "}`) };
}

/** The count of an interval is a number, with or without quotes, or else an expression. */
function inSmallerUnit(script: ScriptText, span: Span, given: keyof typeof SMALLER_UNITS): Replacement | undefined {
  const { unit, factor } = SMALLER_UNITS[given];
  const [, opening, count] =
    /^(INTERVAL\s*[+-]?\s*)(.+?)\s*(?:WEEK|QUARTER)S?(?:\s*\(\s*\d+\s*\))?$/is.exec(script.textOf(span)) ?? [];
  if (!opening || !count) return undefined;
  const digits = /^(?:'[\s+-]*)?(\d+)\s*'?$/.exec(count)?.[1];
  const product = digits && String(Number(digits) * factor);
  const amount = product ? count.replace(digits, product) : `(${count} * ${factor})`;
  const precision = product && product.length > 2 && count.startsWith("'") ? `(${product.length})` : "";
  return { ...span, text: `${opening}${amount} ${inCaseOf(opening, unit)}${precision}` };
}
