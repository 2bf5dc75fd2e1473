import type { JobDescription, OperatorInfo } from "../trace/job.ts";
import type { Stamp } from "../trace/stamp.ts";
import type { Failure, Subject } from "./outcome.ts";

/** Identifies a source's record by its arrival stamp. */
export interface SourceRecordId extends Stamp {
  source: number;
}

/** A record's position in its source. */
export type RecordOrigin = Pick<Subject, "row" | "file">;

/** The kinds of operator whose output comes only from the one record that they were given. */
const RECORD_BY_RECORD: OperatorInfo["kind"][] = ["map", "flatMap", "filter", "split", "watermarks"];

/**
 * The source record whose value made an operator in another task fail. Effects inherit their cause's stamp, so the
 * failure's own finds it, unless streams were merged or records combined on the way.
 */
export function sourceRecordBehind(failure: Failure, { operators, edges }: JobDescription): SourceRecordId | undefined {
  if (!failure.isRecordAtFault || failure.row !== undefined) return undefined;
  for (let operator = failure.operator; ;) {
    const [input, ...others] = edges.filter(({ to }) => to === operator);
    if (!input || others.length > 0) return undefined;
    const { id, kind } = operators[input.from]!;
    if (kind === "source") return { source: id, ms: failure.ms, step: failure.step };
    if (!RECORD_BY_RECORD.includes(kind)) return undefined;
    operator = id;
  }
}
