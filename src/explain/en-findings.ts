import { count } from "../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../messages/sentence.ts";

export interface Wording {
  title: string;
  body: Sentence;
}

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const were = (rows: number): string => count(rows, "row was", "rows were");
const inAll = (times: number): string => (times > 1 ? ` That happened ${count(times, "time")}.` : "");

/** Names, clauses and sentences that findings are put together from. */
const parts = {
  wholeJob: "The whole job",
  inView: "in view",
  index: "Findings by operator",
  findingsIn: (operator: string): string => `Findings in ${operator}`,
  beforeSavepoint: (title: string): string => `${title}, before the savepoint`,
  timer: (time: string, key: string | undefined): string =>
    key === undefined ? `the timer for ${time}` : `the timer for ${time} of key ${key}`,
  waiting: {
    window: (windows: number): string => `${count(windows, "window is", "windows are")} waiting`,
    timer: (timers: number): string => `${count(timers, "timer is", "timers are")} waiting`,
    arrival: (rows: number): string => `${count(rows, "row is", "rows are")} waiting`,
  },
  held: {
    windows: (windows: number): string => count(windows, "open window"),
    timers: (timers: number): string => count(timers, "timer"),
    rows: (rows: number): string => count(rows, "row"),
  },
  stuck: {
    fires: (waiter: Phrase): Sentence => say`${waiter} cannot fire`,
    waits: (waiter: Phrase): Sentence => say`${waiter} still waits`,
    stays: (row: Phrase): Sentence => say`the join cannot let ${row} go`,
  },
  delayed: {
    fires: (waiter: Phrase, until: string): Sentence => say`${waiter} did not fire until ${until}`,
    waits: (waiter: Phrase, until: string): Sentence => say`${waiter} had to wait until ${until}`,
  },
  needs: (waiter: Phrase, event: string | undefined, watermark: string, inputs: string[]): Sentence => {
    const from = inputs.length > 2 ? `each of ${count(inputs.length, "input")}` : inputs.join(" and from ");
    return say`${waiter} needs ${event ? `an event at ${event} or later` : `the watermark ${watermark}`}${from && ` from ${from}`}.`;
  },
  alignment: {
    helps: say`Watermark alignment pauses an input that is ahead.`,
    tooWide: (drift: string): Sentence => say`Its alignment allows a drift of ${drift}, which is more than that.`,
    needsSource: say`Watermark alignment pauses an input that is ahead, but only if its strategy is given to fromSource.`,
    needsTopics: say`Watermark alignment pauses an input that is ahead, but only if it is a topic.`,
  },
  afterItsWindows: (row: Phrase): Sentence => say`${row} came after all its windows had been removed.`,
  behindWatermark: (row: Phrase, time: string, watermark: string): Sentence =>
    say`${row} (${time}) came when the watermark was at ${watermark}.`,
  lateFiring: (row: Phrase, window: Phrase): Sentence => say`${row} came late, and ${window} fired for it.`,
  lostInAll: (rows: number): Sentence => say`In all, ${were(rows)} too late here.`,
  leastBound: (bound: string): Sentence => say`The least out-of-orderness that keeps every row is ${bound}.`,
  enoughBound: (bound: string): Sentence => say`An out-of-orderness of ${bound} keeps every row.`,
  boundBehindTimers: (bound: string, operator: string): Sentence =>
    say`These rows needed an out-of-orderness of ${bound}. That would also delay the timers of ${operator}, which may then send other rows.`,
  halfBound: (bound: string): Sentence => say`With ${bound}, at least half of the late ones are kept.`,
  notLate: {
    byTheClock: say`No row can be late for a window on processing time.`,
    onTime: say`Some rows came out of order, but the watermark had not yet passed any of them.`,
    behind: (rows: number, row: Phrase): Sentence =>
      say`${count(rows, "row")}, such as ${row}, came behind the watermark, but a row is too late only once all its windows have been removed.`,
    kept: (rows: number, row: Phrase): Sentence =>
      say`${count(rows, "row")}, such as ${row}, came after a window's end, but within the allowed lateness. A row goes there only after that.`,
  },
  leftover: (key: Phrase, has: number, size: number): Sentence => say`${key} has ${has} of ${size}`,
};

export const findings = {
  parts,

  // These findings say what waits, and why. A `consequence` is a clause from `parts.stuck` or `parts.delayed`.
  noWatermarks: (input: string, held: string) =>
    wording(
      "There are no watermarks",
      say`None come from ${input}, so only the end of the input can ${{ windows: "fire these windows", timers: "fire these timers", state: "clear the state of this join" }[held] ?? "end the wait of these rows"}.`,
    ),
  noTicks: (row: Phrase, time: string, consequence: Sentence) =>
    wording(
      "Periodic watermarks are turned off",
      say`${row} (${time}) has come, but with a watermark interval of 0 no watermark follows it, and ${consequence}. Set an interval, such as 200 ms.`,
    ),
  spareSubtask: (input: string, partitions: number, parallelism: number) =>
    wording(
      "A source subtask reads nothing",
      say`With ${count(partitions, "partition")} and parallelism ${parallelism}, ${input} reads nothing and so has no watermark. Let it become idle, or lower the parallelism.`,
    ),
  emptyPartition: (input: string, isPartition: boolean, consequence: Sentence) =>
    wording(
      `An empty ${isPartition ? "partition" : "input"} stops the watermark`,
      say`There has been no record from ${input}, so there is no watermark, and ${consequence}. Let it become idle.`,
    ),
  assignedAfterRebalance: (row: Phrase, time: string, input: string, watermark: string, consequence: Sentence) =>
    wording(
      "Each subtask has its own watermark",
      say`The records were dealt out before watermarks were assigned. ${row} (${time}) moved only one subtask; ${input} is at ${watermark}, so ${consequence}. Assign watermarks straight after the source.`,
    ),
  generatorBehind: (
    input: string,
    row: Phrase,
    time: string,
    watermark: string | undefined,
    consequence: Sentence,
    isInSeconds: boolean,
  ) =>
    wording(
      "The watermark does not follow the records",
      say`${row} (${time}) has come, but ${watermark ? `the watermark of ${input} is at ${watermark}` : `${input} has emitted no watermark`}, so ${consequence}. ${isInSeconds ? "That watermark looks like seconds, and has to be in milliseconds." : "Check the code that makes it."}`,
    ),
  quietInput: (
    input: string,
    last: Phrase,
    watermark: string,
    other: string,
    reached: string | undefined,
    consequence: Sentence,
  ) =>
    wording(
      "A quiet input holds the watermark back",
      say`There has been no record from ${input} since ${last}, so its watermark stays at ${watermark} though ${other} has ${reached ? `reached ${reached}` : "ended"}, and ${consequence}. Let it become idle.`,
    ),
  idlenessDoesNotFlush: (consequence: Sentence, event: string) =>
    wording(
      "Idleness does not flush results",
      say`Every input is idle, so the watermark stands still, and ${consequence}. Waiting will not move it; an event at ${event} or later will.`,
    ),
  lastWindowWaits: (title: string, needs: Sentence) => wording(title, say`The input is still open. ${needs}`),
  stalledInput: (input: string, length: string, since: string, other: string, reached: string, consequence: Sentence) =>
    wording(
      "A stalled input delayed results",
      say`From ${since}, there was no record from ${input} for ${length}, while ${other} reached ${reached}. So ${consequence}. Idleness would end the wait, but rows that were only held up may then be too late.`,
    ),
  racingInput: (at: string, fast: string, lead: string, slow: string, passed: string, peak: string) =>
    wording(
      "One input races ahead, and state piles up",
      say`At ${at}, ${fast} was ${lead} ahead of ${slow} in event time. The watermark goes by the slowest, so ${passed} stayed in state though the fastest had passed them. The peak is ${peak}.`,
    ),

  // These findings are about rows that are too late.
  tooLate: (rows: number, isDropped: boolean, how: Sentence) =>
    wording(
      isDropped ? `${were(rows)} dropped as too late` : `${count(rows, "row")} went to the late side output`,
      how,
    ),
  newestFirst: (file: string, lost: number, rows: number, isJava?: boolean) =>
    wording(
      "The input is sorted newest first",
      say`The first row of ${file} moves the watermark past the rest: ${lost} of ${rows} rows are too late. ${isJava ? "Sort the rows oldest first, or give forBoundedOutOfOrderness a Duration as long as the time that they cover" : "Replay it reversed, or by a column with the arrival option"}.`,
    ),
  farFuture: (row: Phrase, jump: string, lost: number) =>
    wording(
      "One timestamp is far in the future",
      say`${row} moved the watermark on by ${jump}, and a watermark never goes back. ${were(lost)} too late because of it. Filter such rows out before watermarks are assigned.`,
    ),
  endedAndIdle: (at: string, ended: string, idle: string, others: string | number, lost: number) =>
    wording(
      "One input ended while the others were idle",
      say`At ${at}, ${ended} had ended, and ${idle}${others === 0 ? " was" : ` and ${typeof others === "number" ? `${others} more` : others} were`} idle. An idle input does not count, so the watermark became ∞, and it never goes back. ${lost > 0 ? `${were(lost)} too late because of it.` : "Whatever comes from then on is behind it."} Do not let an input become idle beside one that ends.`,
    ),
  idlenessLoses: (lost: Phrase, input: string) =>
    wording(
      "Idleness lost a row",
      say`The watermark moved on while ${input} was idle. Without idleness, ${lost} would have counted.`,
    ),
  mixedPartitions: (lost: Phrase, partition: number, mover: Phrase, other: number) =>
    wording(
      "Watermarks are assigned after partitions are mixed",
      say`${lost} is in order within partition ${partition}, but ${mover}, from partition ${other}, had moved the one watermark past it. Give the strategy to fromSource, and each partition gets its own.`,
    ),
  sharedWatermark: (fast: string, slow: string, mover: Phrase, lost: Phrase) =>
    wording(
      "All keys share one watermark",
      say`Key ${fast} moved the watermark for key ${slow} too: after ${mover}, ${lost} was too late although its own key is in order.`,
    ),
  generatorAhead: (
    row: Phrase,
    watermark: string,
    lead: string,
    greatest: string,
    rows: number,
    followsClock: boolean,
  ) =>
    wording(
      "The watermark is ahead of every timestamp",
      say`When ${row} came, the watermark was at ${watermark}, which is ${lead} ahead of the greatest timestamp so far, ${greatest}. ${count(rows, "row")} came behind it like that. ${followsClock ? "It seems to follow the clock. Make" : "Make"} it follow the timestamps.`,
    ),
  watermarkAtTimestamp: (row: Phrase, time: string, mover: Phrase) =>
    wording(
      "The watermark is 1 ms too high",
      say`The generator emitted the timestamp of ${mover}, ${time}, as the watermark. That says that no more will come at ${time}, so ${row}, which has the same timestamp, was too late. Emit the timestamp − 1 ms.`,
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
  partlyCounted: (row: Phrase, counted: number, windows: number, rows: number) =>
    wording(
      "Counted in only some windows",
      say`${row} is in ${counted} of its ${windows} windows; the rest had been removed. Such a row is not late, so no side output gets it.${rows > 1 ? ` ${count(rows, "row")} fared so.` : ""}`,
    ),
  outOfOrderButCounted: (rows: number, row: Phrase) =>
    wording(
      "Out of order is not late",
      say`${count(rows, "row")}, such as ${row}, came behind the watermark and still counted, since the window had not ended.`,
    ),

  // These findings are about updates.
  updatesAddUp: (window: Phrase, update: Phrase, earlier: Phrase, operator: string, isAdded: boolean) =>
    wording(
      isAdded ? "Updates are counted twice downstream" : "Updates may be counted twice downstream",
      say`For ${window}, ${update} replaces ${earlier}, but ${operator} ${isAdded ? "adds up both" : "has both in one window"}. Keep only the latest result of each window.`,
    ),
  updateTooLate: (results: number, row: Phrase, window: Phrase) =>
    wording(
      `${count(results, "late result was", "late results were")} dropped downstream`,
      say`${row} came late, and ${window} fired for it. That result has the time of its window, and so was too late here. Allowed lateness holds only for the window that has it.`,
    ),
  lateUpdateLost: (rows: number, row: Phrase, window: Phrase, removed: string, timer: string | undefined) =>
    wording(
      `${count(rows, "late row")} never updated a result`,
      say`${row} came after the end of ${window}, which allowed lateness had kept. Your trigger did not fire for it before the window was removed at ${removed}${timer ? `, which was sooner than its timer for ${timer}` : ""}. Fire for a late row at once, or on a timer for the window's last kept millisecond.`,
    ),
  timerFiresAgain: (times: number, origin: Sentence, timer: Phrase, first: Phrase, second: Phrase) =>
    wording(
      "A timer fired twice for one time",
      say`${origin} That set ${timer} again, after it had fired and emitted ${first}. So it fired once more, and emitted ${second}.${inAll(times)} Compare the time with currentWatermark() before you set a timer.`,
    ),

  // These findings are about timestamps.
  secondsForMillis: (timestamp: string, asMillis: string, asSeconds: string) =>
    wording(
      "Timestamps look like seconds",
      say`Flink takes milliseconds, so ${timestamp} reads as ${asMillis}. As seconds it would be ${asSeconds}. If that is meant, multiply by 1000.`,
    ),
  microsForMillis: (timestamp: string, year: number, asMicros: string, factor: number) =>
    wording(
      `Timestamps look like ${factor === 1000 ? "microseconds" : "nanoseconds"}`,
      say`Flink takes milliseconds, so ${timestamp} lies near the year ${year}. Divided by ${factor} it would be ${asMicros}. If that is meant, divide in the timestamp assigner.`,
    ),
  mixedZones: (row: Phrase, hours: number, isAhead: boolean) =>
    wording(
      "A timestamp may be in another zone",
      say`${row} is about ${hours} h ${isAhead ? "ahead of" : "behind"} its neighbours. That is close to a whole number of hours: check how its zone is parsed.`,
    ),
  daysInUtc: (zone: string, start: string, offset: string, isInCode: boolean) =>
    wording(
      `Days run from ${start}`,
      say`Windows align to UTC, so in ${zone}${isInCode ? ", which the code names," : ""} these start at ${start}. An offset of ${offset} starts them at midnight, though a fixed offset ignores daylight saving.`,
    ),
  earlyStart: (window: Phrase, timestamp: string, length: string, offset: string, remainder: string, start: string) =>
    wording(
      "The first window starts before the first event",
      say`Windows align to 1970, not to the data. (${timestamp} − ${offset}) mod ${length} is ${remainder}, so ${window} starts at ${timestamp} − ${remainder} = ${start}.`,
    ),

  // These findings are about results.
  triggerReplaced: (window: Phrase, records: number) =>
    wording(
      "A trigger replaces the default one",
      say`${window} was removed with ${count(records, "record")} never emitted. Your trigger did not fire it at its end, as the default one does.`,
    ),
  countLeftovers: (keys: Sentence, more: number) =>
    wording(
      "Count windows were left unfilled",
      say`${keys}${more > 0 ? `, and ${more} more` : ""}. The end of the input does not fire them.`,
    ),
  clockCutShort: (window: Phrase, ended: string) =>
    wording(
      "The input ended inside a window",
      say`It ended at ${ended}, before ${window} did. Processing-time timers do not fire at the end, so that gives no result.`,
    ),
  timersCutShort: (rows: number, row: Phrase, timer: Phrase, ended: string) =>
    wording(
      "The input ended before its timers",
      say`It ended at ${ended}, while ${timer} was pending. Processing-time timers do not fire at the end, so ${rows === 1 ? say`${row} is` : say`${count(rows, "row")}, such as ${row}, are`} in no result. An event-time timer does fire then.`,
    ),
  firedByTheEnd: (windows: number, window: Phrase, isCertain: boolean) =>
    wording(
      "Fired only because the input ended",
      say`The final watermark fired ${count(windows, "window")}, such as ${window}${isCertain ? ", that the records alone would not have" : ""}. On a live topic ${windows === 1 ? "it" : "they"} ${isCertain ? "would" : "might"} still be waiting.`,
    ),
  emptyWindow: (range: string) =>
    wording(
      "An empty window gives no result",
      say`No record fell in ${range}, and a window exists only once one does.`,
    ),
  partnersAcrossEdge: (pairs: number, before: Phrase, after: Phrase, gap: string, edge: string) =>
    wording(
      "Partners lie on two sides of a window's edge",
      say`${before} and ${after} share a key and are ${gap} apart, but a window ends between them, at ${edge}. So neither has a partner.${pairs > 1 ? ` That happened ${count(pairs, "time")} to rows less than a window's length apart.` : ""} An interval join pairs rows by their distance.`,
    ),
  partnersOutsideInterval: (row: Phrase, other: Phrase, distance: string, rows: number, furthest: string) =>
    wording(
      "Partners lie just outside the join's interval",
      say`${row} has no partner: ${other} has its key, but lies ${distance} outside the interval. In all, ${count(rows, "row")} missed one like that, by at most ${furthest}. If they belong together, widen the interval, which keeps rows in state for longer.`,
    ),
  endlessSession: (session: Phrase, length: string, gap: string) =>
    wording(
      "A session never closes",
      say`${session} has gone on for ${length}, with no pause longer than the gap of ${gap}. It gives no result for as long as its rows keep coming. Shorten the gap, or use windows of a fixed length.`,
    ),
  sessionsOfOne: (single: number, sessions: number, gap: string, pause: string) =>
    wording(
      "Nearly every session has one row",
      say`That is so for ${single} of ${count(sessions, "session")}. The gap is ${gap}, and the median pause between two sessions of a key is ${pause}.`,
    ),
  sessionSplit: (times: number, row: Phrase, removed: Phrase, other: Phrase) =>
    wording(
      "A late row split a session",
      say`${row} belongs with ${removed}, but that had been removed. It was not dropped, and is in ${other}, so the two overlap.${inAll(times)} More out-of-orderness would keep them together.`,
    ),
  sessionChanged: (before: Phrase, after: Phrase) =>
    wording(
      "A session fired again with other bounds",
      say`${before} had fired, and then became part of ${after}. The first result is not taken back, so a sink that goes by the window's bounds keeps both.`,
    ),
  invented: (aggregation: string, result: Phrase) =>
    wording(
      `${aggregation} changes only one field`,
      say`${result} never existed: its other fields are the first record's. ${aggregation}By keeps a whole record.`,
    ),

  // These findings are about side outputs.
  sideOutputElsewhere: (name: string, emitter: string, asked: string) =>
    wording(
      "A side output is read from the wrong operator",
      say`The records of “${name}” come from ${emitter}, but getSideOutput is called on ${asked}, which has none. Call it on the stream that ${emitter} returns.`,
    ),
  sideOutputMisnamed: (read: string, written: string, records: number) =>
    wording(
      "A side output is read under another name",
      say`“${read}” is read, and is empty. ${count(records, "record")} went to “${written}”, which nothing reads. Use one OutputTag for both.`,
    ),
  sideOutputUnread: (name: string, records: number) =>
    wording(
      "Nothing reads a side output",
      say`${count(records, "record")} went to “${name}”, and no further. Call getSideOutput on this operator's stream.`,
    ),
  sideOutputNotSet: (name: string, rows: number, call: string) =>
    wording(
      "Late rows do not reach the side output",
      say`“${name}” is empty, though ${were(rows)} dropped as too late. If it is meant for those, give its tag to ${call}.`,
    ),
  sideOutputEmpty: (name: string, why: Sentence) =>
    wording("A side output is empty", say`“${name}” has no record, and no row was too late. ${why}`),

  // These findings are about state.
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
  stateLeftBehind: (name: string, entries: number, key: string, since: string) =>
    wording(
      "Some state is left behind",
      say`The state “${name}” is cleared in some cases, but ${count(entries, "entry has", "entries have")} stayed over twice as long as any of those, with no timer pending. The oldest is of key ${key}, from ${since}. Set a timer on every path that writes it, or give it a time to live.`,
    ),
  timersPileUp: (peak: number, keys: number, idle: number, fired: number) =>
    wording(
      "Timers pile up",
      say`Up to ${count(peak, "timer is", "timers are")} pending at once for ${count(keys, "key")}, and none is ever deleted. Of the ${fired} that fired, ${idle} emitted nothing and changed no state. Delete a key's old timer when you set its next.`,
    ),
  timersNeverStop: (key: string, row: Phrase, rounds: number, keys: number) =>
    wording(
      "Timers go on for keys that have gone",
      say`Every timer that fires sets another. Key ${key} has had no row since ${row}, and its timer has fired ${count(rounds, "time")} since. ${count(keys, "key goes", "keys go")} on like that. Stop setting the next timer once a key has been quiet for a while.`,
    ),
  sharedField: (name: string, before: string, after: string, keys: number, silent: Phrase | undefined) =>
    wording(
      "All keys share a function's field",
      say`The field ${name} went from ${before} to ${after}. A subtask has one copy of the function, so ${count(keys, "key")} used that one field${silent === undefined ? "" : say`, and key ${silent} has no result`}. Keep whatever belongs to a key in keyed state.`,
    ),
};

export type FindingWords = typeof findings;
