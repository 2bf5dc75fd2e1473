import { type Delays, mayGoIdle } from "../../../explain/delays/delays.ts";
import { boundOf, type Feeder, linesOf } from "../../../explain/feeders.ts";
import type { Edit } from "../../../explain/fixes.ts";
import { isTableOperator } from "../../../explain/table-rows.ts";
import type { LanguageTools } from "../../../languages/language.ts";
import { codeFilesOf, withCodeFiles } from "../../../languages/languages.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import type { Program } from "../../../workspace/workspace.ts";

/** A duration in the code, which the view draws as a line. */
export interface Limit {
  /** Identifies the limit while its duration changes. */
  key: string;
  kind: "bound" | "lateness";
  millis: number;
  /** The delay at which it starts. The allowed lateness starts at the bound. */
  base: number;
  editTo(millis: number): Edit;
}

/** The generators of the job that the code describes, or just the one in focus. */
function generatorsIn({ generators, attempts }: Delays, focus: number | undefined): Feeder[] {
  const { operators } = attempts.at(-1)!.trace.job;
  const present = generators.filter(({ operator }) => operators.includes(operator));
  return focus === undefined || !present.includes(generators[focus]!) ? present : [generators[focus]!];
}

/** Returns the edit that sets the bound of one generator, or of all. Returns undefined if one of them has no bound. */
export function boundEdit(delays: Delays, focus: number | undefined, millis: number): Edit | undefined {
  const generators = generatorsIn(delays, mayGoIdle(delays.generators) ? undefined : focus);
  const hasBounds = generators.length > 0 && generators.every((feeder) => boundOf(feeder) !== undefined);
  return hasBounds ? { kind: "bound", lines: linesOf(generators), millis } : undefined;
}

/** Returns a limit for each different bound. If there is just one bound, there is also one for the allowed lateness. */
export function limitsOf(delays: Delays, focus: number | undefined): Limit[] {
  const generators = generatorsIn(delays, focus);
  const bounds = [...new Set(generators.map(boundOf))];
  const limits = bounds.flatMap((bound): Limit[] => {
    const own = generators.filter((feeder) => boundOf(feeder) === bound);
    const editTo = (millis: number): Edit => ({ kind: "bound", lines: linesOf(own), millis });
    return bound === undefined
      ? []
      : [{ key: `bound ${own[0]!.operator.id}`, kind: "bound", millis: bound, base: 0, editTo }];
  });
  const { operator } = delays.attempts.at(-1)!.history;
  const { window } = operator;
  const hasLateness = window?.eventTime && (window.allowedLateness > 0 || !isTableOperator(operator));
  if (!hasLateness || bounds.length !== 1 || bounds[0] === undefined) return limits;
  const editTo = (millis: number): Edit => ({ kind: "lateness", line: window.line ?? operator.line, millis });
  return [...limits, { key: "lateness", kind: "lateness", millis: window.allowedLateness, base: bounds[0], editTo }];
}

/** Returns the limits as they will be once one of them has this duration. */
export function withLength(limits: readonly Limit[], key: string, millis: number): Limit[] {
  const isBound = limits.some((limit) => limit.key === key && limit.kind === "bound");
  return limits.map((limit) => {
    if (limit.key === key) return { ...limit, millis };
    return isBound && limit.kind === "lateness" ? { ...limit, base: millis } : limit;
  });
}

/** A line in a loop or a helper may make strategies that differ, and an edit there would set them all. */
function hasSeveralBounds({ operators }: TracedRun["job"], line: number | undefined): boolean {
  const bounds = operators.flatMap((each) =>
    each.line === line && each.watermarks?.kind === "trailing" ? each.watermarks.bound : [],
  );
  return new Set(bounds).size > 1;
}

/** Undefined if the code has no clear place for the edit. */
export function programWith(
  { contents, job }: TracedRun,
  edit: Edit,
  { applyEdit }: LanguageTools,
): Program | undefined {
  if (edit.kind === "bound" && edit.lines.some((line) => hasSeveralBounds(job, line))) return undefined;
  const files = applyEdit(codeFilesOf(contents), edit, job);
  return files && withCodeFiles(contents, files);
}
