import type { RunSettings } from "../engine/settings.ts";

/** A simple change that is worth trying. `line` is that of the operator whose call is to be edited. */
export type Fix =
  | { kind: "bound" | "lateness" | "idleness" | "offset"; line: number | undefined; millis: number }
  | { kind: "noIdleness"; line: number | undefined }
  | { kind: "wholeRecord"; line: number | undefined; aggregation: string }
  | { kind: "reverse"; line: number | undefined; rows: number }
  | { kind: "perRecord" | "keepOpen" }
  | { kind: "wait"; millis: number };

/** What a fix does to the run's settings, besides any edit. */
export function settingsFor(
  fix: Fix,
  wait: number,
): Partial<Pick<RunSettings, "bounded" | "wait" | "watermarkPerRecord">> {
  if (fix.kind === "perRecord") return { watermarkPerRecord: true };
  if (fix.kind === "keepOpen") return { bounded: false };
  if (fix.kind === "wait") return { bounded: false, wait: wait + fix.millis };
  // Idleness is noticed a tick or two after its timeout, and would not show in a run that stops before.
  return fix.kind === "idleness" ? { wait: Math.max(wait, 2 * fix.millis) } : {};
}
