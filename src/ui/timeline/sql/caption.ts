import { describeMillis } from "../../../time/duration.ts";
import type { OperatorInfo } from "../../../trace/job.ts";
import type { TableInfo } from "../../../trace/table-info.ts";
import { describeWindows } from "../../naming.ts";
import { words as allWords } from "./words.ts";

const words = allWords.caption;

/** What an operator does, in a few words. One that looks at a row at a time has its settings from the plan. */
export function captionOf(operator: OperatorInfo): string {
  const { window, interval } = operator;
  const table = operator.table!;
  const { joinType, stateTtl, summary } = table;
  const parts = [
    joinType && words.joins[joinType as keyof typeof words.joins],
    taskOf(table),
    interval && words.range(signed(interval[0]), signed(interval[1])),
    window && describeWindows(window),
    stateTtl !== undefined &&
      !letsGoInTime(table) &&
      (stateTtl > 0 ? words.keptFor(describeMillis(stateTtl)) : words.forEver),
  ];
  return parts.filter(Boolean).join(words.between) || summary;
}

function letsGoInTime({ frame }: TableInfo): boolean {
  return frame?.unit === "RANGE" && frame.preceding !== undefined;
}

function signed(millis: number): string {
  return (millis < 0 ? "−" : millis > 0 ? "+" : "") + describeMillis(Math.abs(millis));
}

function taskOf(table: TableInfo): string | undefined {
  const { operator, keyNames = [], rank, keeps, frame } = table;
  const perKey = (what: string): string => (keyNames.length > 0 ? words.perKey(what, keyNames.join(", ")) : what);
  if (rank) return perKey(ranksOf(rank));
  if (keeps) return perKey(words.keeps[keeps]);
  if (frame) return frameOf(frame);
  switch (operator) {
    case "GroupAggregate":
      return perKey(words.groups);
    case "ChangelogNormalize":
    case "SinkMaterializer":
      return perKey(words.latestRows);
    case "TemporalSort":
      return words.sort;
    case "TemporalJoin":
      return words.versions;
    case "LookupJoin":
      return words.lookup;
    default:
      return undefined;
  }
}

function ranksOf({ first, last, orderBy }: NonNullable<TableInfo["rank"]>): string {
  if (last === undefined || last === Infinity) return words.ranked(orderBy);
  if (orderBy === "") return words.limit(last);
  return first > 1 ? words.ranks(first, last, orderBy) : words.top(last, orderBy);
}

function frameOf({ unit, preceding }: NonNullable<TableInfo["frame"]>): string {
  if (preceding === undefined) return words.unboundedFrame;
  if (unit === "ROWS") return preceding > 0 ? words.rowsFrame(preceding) : words.loneFrame;
  return preceding > 0 ? words.rangeFrame(describeMillis(preceding)) : words.ownFrame;
}
