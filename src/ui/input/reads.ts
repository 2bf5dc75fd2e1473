import { rowAttemptOf } from "../../explain/recovery/row-attempts.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { Arrival, ArrivalRows } from "../../trace/history.ts";
import { alignmentOf } from "../../trace/job.ts";
import { isHeldAt } from "../../trace/pauses.ts";
import type { HeldRow } from "../../trace/tables/pauses.ts";
import { pauseWords } from "../messages/pause-words.ts";
import { text } from "../messages/text.ts";
import { fateTexts } from "./fate-text.ts";

/** A source in a run, and for each row of its table, where the source read it. */
export interface Reads {
  run: TracedRun;
  operator: number;
  byRow: ArrivalRows | readonly (Arrival | undefined)[];
  /** A row's line in its file. */
  lineOf?(row: number): number;
}

/** Describes what had become of a row by a moment, on each branch of the job. */
export function fatesOfRow({ run, operator, byRow, lineOf }: Reads, row: number, moment: number): string[] {
  const losesRows = run.attempts.length > 1 && run.job.operators[operator]!.source!.afterFailure === "losesRows";
  const read = byRow.at(row);
  const { trace } = run;
  const isAligned = alignmentOf(run.job.operators[operator]!) && trace.at(moment).job === trace.job;
  if (isAligned && isHeldAt(trace.at(moment).history(operator), read, lineOf?.(row) ?? NaN, moment))
    return [pauseWords.fate];
  if (!read) return losesRows && moment === run.trace.moments.last ? [text.recovery.fates.lost] : [];
  return read.moment > moment ? [text.input.notYet] : fateTexts(rowAttemptOf(run.trace, read, moment), losesRows);
}

/** Finds a row that watermark alignment held back to the end, and that is therefore known only by its line. */
export function unreadRowOf({ run, operator, byRow, lineOf }: Reads, row: number): HeldRow | undefined {
  return lineOf && !byRow.at(row) ? run.trace.history(operator).heldRows.ofLine(lineOf(row)) : undefined;
}

export function partitionOfRow(reads: Reads, row: number): number | undefined {
  return reads.byRow.at(row)?.input ?? unreadRowOf(reads, row)?.partition;
}
