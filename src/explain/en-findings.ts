import { count } from "../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../messages/sentence.ts";

export interface Wording {
  title: string;
  body: Sentence;
}

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const were = (rows: number): string => count(rows, "row was", "rows were");

export const findings = {
  emptyPartition: (input: string, window: Phrase) =>
    wording(
      "An empty partition stops the watermark",
      say`There has been no record from ${input}, so there is no watermark, and ${window} cannot fire. Let it become idle.`,
    ),
  sideOutputElsewhere: (name: string, emitter: string, asked: string) =>
    wording(
      "A side output is read from the wrong operator",
      say`The records of “${name}” come from ${emitter}, but getSideOutput is called on ${asked}, which has none. Call it on the stream that ${emitter} returns.`,
    ),
  quietInput: (input: string, last: Phrase, watermark: string, other: string, reached: string, window: Phrase) =>
    wording(
      "A quiet input holds the watermark back",
      say`There has been no record from ${input} since ${last}, so the watermark stays at ${watermark} though ${other} has reached ${reached}, and ${window} cannot fire. Let it become idle.`,
    ),
  stalledInput: (
    input: string,
    length: string,
    since: string,
    other: string,
    reached: string,
    window: Phrase,
    fired: string,
  ) =>
    wording(
      "A stalled input delayed results",
      say`From ${since}, there was no record from ${input} for ${length}, while ${other} reached ${reached}. So ${window} did not fire until ${fired}. Idleness would end the wait, but rows that were only held up may then be too late.`,
    ),
  spareSubtask: (input: string, partitions: number, parallelism: number) =>
    wording(
      "A source subtask reads nothing",
      say`With ${count(partitions, "partition")} and parallelism ${parallelism}, ${input} reads nothing and so has no watermark. Let it become idle, or lower the parallelism.`,
    ),
  assignedAfterRebalance: (row: Phrase, time: string, input: string, watermark: string, window: Phrase) =>
    wording(
      "Each subtask has its own watermark",
      say`The records were dealt out before watermarks were assigned. ${row} (${time}) moved only one subtask; ${input} is at ${watermark}, so ${window} still waits. Assign watermarks straight after the source.`,
    ),
  mixedPartitions: (lost: Phrase, partition: number, mover: Phrase, other: number) =>
    wording(
      "Watermarks are assigned after partitions are mixed",
      say`${lost} is in order within partition ${partition}, but ${mover}, from partition ${other}, had moved the one watermark past it. Give the strategy to fromSource, and each partition gets its own.`,
    ),
  idlenessDoesNotFlush: (window: Phrase, event: string) =>
    wording(
      "Idleness does not flush windows",
      say`Every input is idle, so the watermark stands still. Waiting will not fire ${window}; an event at ${event} or later will.`,
    ),
  lastWindowWaits: (windows: number, first: Sentence) =>
    wording(`${count(windows, "window is", "windows are")} waiting`, say`The input is still open. ${first}`),
  firesOnEvent: (window: Phrase, event: string | undefined, watermark: string, inputs: string[]): Sentence => {
    const from = inputs.length > 2 ? `each of ${count(inputs.length, "input")}` : inputs.join(" and from ");
    return say`${window} needs ${event ? `an event at ${event} or later` : `the watermark ${watermark}`}${from && ` from ${from}`}.`;
  },
  firedByTheEnd: (windows: number, window: Phrase) =>
    wording(
      "Fired only because the input ended",
      say`The final watermark fired ${count(windows, "window")}, such as ${window}. On a live topic ${windows === 1 ? "it" : "they"} would still be waiting.`,
    ),
  burstHidesLateness: (rows: number, row: Phrase, mover: Phrase) =>
    wording(
      "A fast input hides lateness",
      say`No watermark came between ${mover} and ${row}. At a slower pace, ${count(rows, "row")} that counted would be too late.`,
    ),
  paceHidesLateness: (rows: number, row: Phrase, mover: Phrase) =>
    wording(
      "The rows came all at once, which hides lateness",
      say`As on Flink, no watermark tick came between ${mover} and ${row}. At a row a second, at least ${count(rows, "row")} that counted would be too late.`,
    ),
  outOfOrderButCounted: (rows: number, row: Phrase) =>
    wording(
      "Out of order is not late",
      say`${count(rows, "row")}, such as ${row}, came behind the watermark and still counted, since the window had not ended.`,
    ),
  tooLate: (rows: number, row: Phrase, isDropped: boolean, bound: string | undefined) =>
    wording(
      isDropped ? `${were(rows)} dropped as too late` : `${count(rows, "row")} went to the late side output`,
      say`${row} came after all its windows had been removed.${bound ? ` The least out-of-orderness that keeps every row is ${bound}.` : ""}`,
    ),
  partlyCounted: (row: Phrase, counted: number, windows: number, rows: number) =>
    wording(
      "Counted in only some windows",
      say`${row} is in ${counted} of its ${windows} windows; the rest had been removed. Such a row is not late, so no side output gets it.${rows > 1 ? ` ${count(rows, "row")} fared so.` : ""}`,
    ),
  updatesAddUp: (window: Phrase, update: string, earlier: string, operator: string) =>
    wording(
      "Updates are counted twice downstream",
      say`For ${window}, ${update} replaces ${earlier}, but ${operator} adds up both. Keep only the latest result of each window.`,
    ),
  farFuture: (row: Phrase, jump: string, lost: number) =>
    wording(
      "One timestamp is far in the future",
      say`${row} moved the watermark on by ${jump}, and a watermark never goes back. ${were(lost)} too late because of it. Filter such rows out before watermarks are assigned.`,
    ),
  sharedWatermark: (fast: string, slow: string, mover: Phrase, lost: Phrase) =>
    wording(
      "All keys share one watermark",
      say`Key ${fast} closed key ${slow}'s window: ${mover} moved the watermark, so ${lost} was too late although its own key is in order.`,
    ),
  idlenessLoses: (lost: Phrase, input: string) =>
    wording(
      "Idleness lost a row",
      say`The watermark moved on while ${input} was idle. Without idleness, ${lost} would have counted.`,
    ),
  daysInUtc: (zone: string, start: string, offset: string) =>
    wording(
      `Days run from ${start}`,
      say`Windows align to UTC, so in ${zone} these start at ${start}. An offset of ${offset} starts them at midnight, though a fixed offset ignores daylight saving.`,
    ),
  mixedZones: (row: Phrase, hours: number, isAhead: boolean) =>
    wording(
      "A timestamp may be in another zone",
      say`${row} is about ${hours} h ${isAhead ? "ahead of" : "behind"} its neighbours. That is close to a whole number of hours: check how its zone is parsed.`,
    ),
  earlyStart: (window: Phrase, timestamp: string, length: string, offset: string, remainder: string, start: string) =>
    wording(
      "The first window starts before the first event",
      say`Windows align to 1970, not to the data. (${timestamp} − ${offset}) mod ${length} is ${remainder}, so ${window} starts at ${timestamp} − ${remainder} = ${start}.`,
    ),
  secondsForMillis: (timestamp: string, asMillis: string, asSeconds: string) =>
    wording(
      "Timestamps look like seconds",
      say`Flink takes milliseconds, so ${timestamp} reads as ${asMillis}. As seconds it would be ${asSeconds}. If that is meant, multiply by 1000.`,
    ),
  noWatermarks: (input: string) =>
    wording(
      "There are no watermarks",
      say`None come from ${input}, so only the end of the input can fire these windows.`,
    ),
  triggerReplaced: (window: Phrase, records: number) =>
    wording(
      "A trigger replaces the default one",
      say`${window} was removed with ${count(records, "record")} never emitted. With your trigger, a window no longer fires at its end.`,
    ),
  countLeftovers: (keys: Sentence, more: number) =>
    wording(
      "Count windows were left unfilled",
      say`${keys}${more > 0 ? `, and ${more} more` : ""}. The end of the input does not fire them.`,
    ),
  leftover: (key: Phrase, has: number, size: number): Sentence => say`${key} has ${has} of ${size}`,
  clockCutShort: (window: Phrase, ended: string) =>
    wording(
      "The input ended inside a window",
      say`It ended at ${ended}, before ${window} did. Processing-time timers do not fire at the end, so that gives no result.`,
    ),
  newestFirst: (file: string, lost: number, rows: number, isJava?: boolean) =>
    wording(
      "The input is sorted newest first",
      say`The first row of ${file} moves the watermark past the rest: ${lost} of ${rows} rows are too late. ${isJava ? "Sort the rows oldest first, or give forBoundedOutOfOrderness a Duration as long as the time that they cover" : "Replay it reversed, or by a column with the arrival option"}.`,
    ),
  invented: (aggregation: string, result: Phrase) =>
    wording(
      `${aggregation} changes only one field`,
      say`${result} never existed: its other fields are the first record's. ${aggregation}By keeps a whole record.`,
    ),
  emptyWindow: (range: string) =>
    wording(
      "An empty window gives no result",
      say`No record fell in ${range}, and a window exists only once one does.`,
    ),
  globalWindowGrows: (records: number) =>
    wording(
      "State is never cleaned up",
      say`A global window has no end, and this one has no trigger, so it never fires. It has taken ${count(records, "record")}, and will take every other.`,
    ),
  stateGrows: (name: string, entries: number, isByKey: boolean) =>
    wording(
      "State is never cleaned up",
      say`Nothing clears the state “${name}”, which grows with every ${isByKey ? "key" : "row"} and has ${entries} entries. Clear it from a timer, or give it a time to live.`,
    ),
};
