import type { RunSettings } from "../engine/settings.ts";
import type { Arrival } from "../trace/history.ts";
import type { TimeDisplay } from "./clocks.ts";
import type { Waiter } from "./waiters.ts";

/** The group that an edit of kind `alignment` names. */
export const ALIGNMENT_GROUP = "sources";

/** A simple change to the code or the settings. Its lines are those of the operators whose calls are to be edited. */
export type Edit =
  | { kind: "bound" | "idleness"; lines: readonly (number | undefined)[]; millis: number }
  /** Puts the sources on these lines in one group, with `millis` as the drift that it allows. */
  | { kind: "alignment"; lines: readonly (number | undefined)[]; millis: number }
  | { kind: "noIdleness"; lines: readonly (number | undefined)[] }
  | { kind: "lateness" | "offset"; line: number | undefined; millis: number }
  | { kind: "wholeRecord"; line: number | undefined; aggregation: string }
  | { kind: "reverse"; sources: readonly { line: number | undefined; rows: number }[] }
  | { kind: "perRecord" | "keepOpen" | "pace" }
  | { kind: "wait" | "checkpoints"; millis: number }
  // The remaining edits are only for SQL, and name their operator by its id.
  | { kind: "zone"; operator: number; zone: string }
  | { kind: "stateTtl"; operator: number; millis: number }
  /** Groups by both bounds of the window. */
  | { kind: "windowBounds"; operator: number }
  /** Writes weeks as days, and quarters as months. */
  | { kind: "intervalUnits"; operator: number; unit: "WEEK" | "QUARTER" };

/** What a change promises. Its arrivals, windows and timers are those of the run before the change. */
export type Goal =
  | { kind: "rowKept" | "rowLost"; arrival: Arrival }
  | { kind: "noRowLost" | "fewerRowsLost"; operator: number }
  /** The operator holds less at its peak, gives as many results, and loses no more rows. */
  | { kind: "lessState"; operator: number }
  /** The item fires or stops waiting. If it did so before the change, it now does so sooner. */
  | { kind: "fires"; item: Waiter }
  | { kind: "findingGone"; finding: string; operator: number; display: TimeDisplay };

/** An edit that is worth trying. The page offers it only once a run has met all its goals. */
export type Fix = Edit & { goals: readonly Goal[] };

/** What a fix does to the run's settings, besides any edit. */
export function settingsFor(
  fix: Edit,
  wait: number,
): Partial<Pick<RunSettings, "bounded" | "pace" | "wait" | "watermarkPerRecord">> {
  if (fix.kind === "perRecord") return { watermarkPerRecord: true };
  if (fix.kind === "pace") return { pace: "1s" };
  if (fix.kind === "keepOpen") return { bounded: false };
  if (fix.kind === "wait") return { bounded: false, wait: wait + fix.millis };
  // Idleness is noticed a tick or two after its timeout, and would not show in a run that stops before.
  return fix.kind === "idleness" ? { wait: Math.max(wait, 2 * fix.millis) } : {};
}
