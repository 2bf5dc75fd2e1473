import { count } from "../../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../../messages/sentence.ts";
import type { findings as usual, Wording } from "../en-findings.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const onLine = (line: number | undefined): string => (line === undefined ? "" : ` on line ${line}`);

/** These replace the usual findings of the same names. */
export const rewordedFindings = {
  partlyCounted: (row, counted, windows, rows) =>
    wording(
      "Counted in only some windows",
      say`${row} is in ${counted} of its ${windows} windows, since the rest had already fired. Flink does not count such a row as late.${rows > 1 ? ` ${count(rows, "row")} fared so.` : ""}`,
    ),
  farFuture: (row, jump, lost) =>
    wording(
      "One timestamp is far in the future",
      say`${row} moved the watermark on by ${jump}, and a watermark never goes back. ${count(lost, "row was", "rows were")} too late because of it. WHERE comes after the watermark, so it cannot help: mend such times in a computed column, and declare the WATERMARK for that.`,
    ),
  newestFirst: (table, lost, rows) =>
    wording(
      "The input is sorted newest first",
      say`The first row of ${table} moves the watermark past the rest: ${lost} of ${rows} rows are too late. Sort the rows oldest first, or give the WATERMARK an INTERVAL as long as the time that they cover.`,
    ),
  secondsForMillis: (timestamp, asMillis, asSeconds) =>
    wording(
      "Timestamps look like seconds",
      say`As milliseconds, ${timestamp} reads as ${asMillis}. As seconds it would be ${asSeconds}. If that is meant, write TO_TIMESTAMP_LTZ(…, 0).`,
    ),
} satisfies Partial<typeof usual>;

export const findings = {
  idleSetting: say`Idleness is set by 'table.exec.source.idle-timeout'.`,
  quietVersions: (table: string, last: Phrase | undefined, rows: number, row: Phrase, reached: string) =>
    wording(
      "A quiet versioned table stalls the join",
      say`A temporal join waits for the watermarks of both inputs. The other has reached ${reached}, but ${table} has had no row${last ? say` since ${last}` : ""}. That alone holds back ${rows === 1 ? row : say`${count(rows, "row")}, starting with ${row}`}. Let the table become idle.`,
    ),
  lateRows: (rows: number, row: Phrase, time: string, watermark: string, rest: Sentence) =>
    wording(
      `${count(rows, "row was", "rows were")} dropped as too late`,
      say`${row} (${time}) came when the watermark was at ${watermark}. ${rest}`,
    ),
  otherKey: (mover: Phrase): Sentence =>
    say`It is in order within its key, but all keys share the watermark, which ${mover} had moved.`,
  lateFromJoin: (line: number | undefined): Sentence =>
    say`The regular join${onLine(line)} emits a row with its old time whenever a partner comes, and does not hold the watermark back for that. An interval join does.`,
  noSideOutput: (table: string, column: string): Sentence =>
    say`SQL has no side output for late rows. To see the rows that come behind the watermark, select from ${table} with WHERE ${column} <= CURRENT_WATERMARK(${column}).`,
  missedPartner: (rows: number, row: Phrase, other: Phrase, isVersion: boolean) =>
    wording(
      `${count(rows, "late row")} missed ${rows === 1 ? "its partner" : "their partners"}`,
      say`${row} came behind the watermark, ${isVersion ? say`after ${other} had been joined without it` : say`after ${other} had been removed from state`}. The two belong together, but no result has them.`,
    ),
  misreadInterval: {
    WEEK: wording(
      "INTERVAL '1' WEEK lasts an hour",
      say`Flink 2.2 takes each WEEK of an interval for one hour, with no warning, and so does this run. Write INTERVAL '7' DAY. Tumbling windows of that length start on Thursdays, unless they have an offset.`,
    ),
    QUARTER: wording(
      "INTERVAL '1' QUARTER lasts a month",
      say`Flink 2.2 takes each QUARTER of an interval for one month, with no warning, and so does this run. Write INTERVAL '3' MONTH.`,
    ),
  },
  loneWindowBound: (bound: string, changes: number, groups: number, first: Phrase) =>
    wording(
      `Grouping by ${bound} alone is not a window aggregate`,
      say`A window aggregate groups by both window_start and window_end. This is an ordinary one, which emitted ${first} at once, and ${count(changes, "change")} for ${count(groups, "group")} in all. It does not wait for the watermark, which neither drops late rows nor clears its state.`,
    ),
  pinnedWindow: (column: string, isSessionKey: boolean, first: Phrase) =>
    wording(
      `The filter on ${column} makes this an ordinary aggregate`,
      say`It says that ${column} equals a constant, so Flink leaves that column out of the grouping, and no longer sees a window aggregate. This one emitted ${first}, and may update it. No watermark clears its state. ${isSessionKey ? "Filter in a view or a subquery before SESSION." : "Compare with < and > in place of =."}`,
    ),
  lostTime: (column: string, how: Sentence, consequence: Sentence) =>
    wording(`${column} is not a time attribute here`, say`${how} ${consequence}`),
  /** How a column came to be a plain timestamp, and how to fix that. */
  lostBy: {
    undeclared: (column: string, table: string | undefined): Sentence =>
      table === undefined
        ? say`Only a column for which CREATE TABLE declares a WATERMARK is one, and ${column} has none.`
        : say`The table ${table} declares no WATERMARK for ${column}.`,
    expression: (column: string, line: number | undefined): Sentence =>
      say`The expression${onLine(line)} computes ${column} from a time attribute, which makes it a plain timestamp. Select the time attribute unchanged.`,
    join: (column: string, line: number | undefined): Sentence =>
      say`The join${onLine(line)} made ${column} a plain timestamp. Only an interval join, a window join, or the left side of a temporal join keeps a time attribute.`,
    aggregate: (column: string, line: number | undefined): Sentence =>
      say`The aggregate${onLine(line)} made ${column} a plain timestamp. Aggregate in a window, and select window_time.`,
    windowBound: (column: string, line: number | undefined): Sentence =>
      say`The window${onLine(line)} gives ${column} as a plain timestamp. Its time attribute is window_time.`,
    union: (column: string, line: number | undefined): Sentence =>
      say`The UNION${onLine(line)} made ${column} a plain timestamp. It has to be the same kind of time attribute on every side.`,
  },
  regularJoinInstead: (rows: number): Sentence =>
    say`As it is, this is a regular join and not an interval join. No watermark clears its state, which has ${count(rows, "row")}.`,
  rankInstead: (changes: number): Sentence =>
    say`As it is, this is a top 1 and not a deduplication, and it emitted ${count(changes, "change")}.`,
  updatingOverInstead: (rows: number): Sentence =>
    say`As it is, OVER updates its results and does not wait for the watermark, which never clears the ${count(rows, "row")} in its state.`,
  joinKeepsRows: (kept: number, rows: number) =>
    wording(
      "A regular join keeps its rows for ever",
      say`A partner may come at any time, so it holds ${kept} of the ${count(rows, "row")} that it has had. An interval, window or temporal join lets rows go as the watermark moves. 'table.exec.state.ttl' also bounds it, but a row that has expired joins nothing.`,
    ),
  overKeepsRows: (kept: number, order: string) =>
    wording(
      "OVER keeps its rows for ever",
      say`It is in the order of ${order}, which is no time attribute, so a new row may belong before any of the ${count(kept, "row")} that it holds. In the order of a time attribute, it lets rows go as time moves on. 'table.exec.state.ttl' also bounds it, but a partition that has expired starts afresh.`,
    ),
  groupsKept: (groups: number, rows: number, isByTime: boolean) =>
    wording(
      "State is kept for ever",
      say`Nothing clears the state of a key, and there ${groups === 1 ? "is" : "are"} ${count(groups, "key")} after ${count(rows, "row")}.${isByTime ? " The key has a time in it, so new ones never stop coming." : ""} A window lets its state go when it ends. 'table.exec.state.ttl' also bounds it, but a key that has expired starts afresh.`,
    ),
  daysInOtherZone: (zone: string, viewed: string, window: Phrase, start: string) =>
    wording(
      `Days run from ${start}`,
      say`Windows on a TIMESTAMP_LTZ are cut in 'table.local-time-zone', which is ${zone}. So in ${viewed}, ${window} starts at ${start}.`,
    ),
  daysInDefaultZone: (window: Phrase) =>
    wording(
      "Days are cut in UTC",
      say`${window} starts at midnight in 'table.local-time-zone', which is UTC here. Where a script does not set that, a cluster takes its machine's zone.`,
    ),
};
