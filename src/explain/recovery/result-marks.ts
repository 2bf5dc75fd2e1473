import type { ResultLine } from "../../engine/outcome.ts";
import { remembered } from "../../formats/remembered.ts";
import { type Attempt, attemptIndexAt, isUndone } from "../../trace/recovery.ts";
import type { Stamp } from "../../trace/stamp.ts";
import { upstreamOf } from "../upstream.ts";

type Result = Stamp & Pick<ResultLine, "operator" | "text" | "timestamp">;

/** What failures did to a run's output. */
export interface Replays<Line> {
  /** The results that a sink had been given before, in work that a restart undid. */
  repeats: Set<Line>;
  /** The results of undone work that no later attempt gave again. */
  neverRepeated: Set<Line>;
}

/** Finds the repeated results. `results` must be in the run's order. Equal results are paired one to one. */
export function replaysAmong<Line extends Result>(
  results: readonly Line[],
  attempts: readonly Attempt[],
): Replays<Line> {
  const repeats = new Set<Line>();
  const owed = new Map<string, Line[]>();
  const textOf = ({ operator, timestamp, text }: Line): string => `${operator} ${timestamp} ${text}`;
  let undone: Line[] = [];
  let place = 0;
  function owe(): void {
    for (const line of undone) (owed.get(textOf(line)) ?? owed.set(textOf(line), []).get(textOf(line))!).push(line);
    undone = [];
  }
  const isNeverReplayed = remembered((sink: number) =>
    upstreamOf(attempts.at(-1)!.job, sink).every(({ source }) => !source || source.afterFailure === "losesRows"),
  );
  for (const line of attempts.length > 1 ? results : []) {
    // With no row read twice, only a window or a timer can give a result again, and those have timestamps.
    if (!Number.isFinite(line.timestamp) && isNeverReplayed(line.operator)) continue;
    const own = attemptIndexAt(attempts, line);
    if (own !== place) owe();
    place = own;
    if (owed.get(textOf(line))?.pop()) repeats.add(line);
    if (isUndone(attempts, line)) undone.push(line);
  }
  owe();
  const left = new Set([...owed.values()].flat());
  return { repeats, neverRepeated: new Set(left.size > 0 ? results.filter((line) => left.has(line)) : []) };
}
