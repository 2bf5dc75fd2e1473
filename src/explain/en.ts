import type { Account } from "./balance.ts";
import type { FindingWords } from "./en-findings.ts";
import { count } from "../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../messages/sentence.ts";
import { recovery } from "./recovery/en.ts";

const accounts: Record<Account, string> = {
  inResults: "in results",
  waiting: "waiting",
  kept: "kept in state",
  sideOutput: "side output",
  evicted: "evicted",
  duplicate: "deduplicated",
  outranked: "outranked",
  unmatched: "with no partner",
  unchanged: "with no effect",
  neverEmitted: "never emitted",
  filtered: "filtered",
  dropped: "dropped",
};

const eitherSetting = (lateness?: string, bound?: string): string =>
  [lateness && `a lateness of ${lateness}`, bound && `an out-of-orderness of ${bound}`].filter(Boolean).join(", or ");

const outcomes: Record<"window" | "join" | "other", Partial<Record<Account, Sentence>>> = {
  window: {
    waiting: say`It is in no result yet. Choose its window to see what that waits for.`,
    evicted: say`The evictor removed it before its window fired.`,
    neverEmitted: say`It is in no result, and never will be. Choose its window to see why.`,
  },
  join: {
    waiting: say`It has no partner yet, and is kept while one could still come.`,
    neverEmitted: say`No record of the other stream was joined with it. A partner needs its key, and a timestamp within the interval.`,
  },
  other: {
    waiting: say`The function emitted nothing for it yet, but wrote state or set a timer.`,
    neverEmitted: say`The function wrote state or set a timer for it, but the input ended with nothing emitted.`,
    filtered: say`The function emitted nothing for it, and kept nothing.`,
  },
};

const words = {
  names: {
    record: "A record",
    row: (row: number, source: string | undefined): string =>
      source === undefined ? `Row ${row}` : `Row ${row} of ${source}`,
    globalWindow: "global",
    keyedWindow: (window: string, key: string | undefined): string =>
      key === undefined ? window : `${window} of key ${key}`,
    partition: (partition: number, source: string): string => `partition ${partition} of ${source}`,
    subtask: (subtask: number, operator: string): string => `subtask ${subtask} of ${operator}`,
    onLine: (name: string, line: number): string => `${name} (line ${line})`,
    inFile: (name: string, file: string, line: number): string => `${name} (${file}:${line})`,
    rows: (rows: number): string => count(rows, "row"),
    update: "update",
    levels: { warning: "warning", note: "note" },
  },
  /** Punctuation for code that joins messages. `comma` separates clauses, and `list` separates the items of a list. */
  marks: { colon: ": ", comma: ", ", semicolon: "; ", list: ", ", betweenSentences: " " },
  /** How a record differs between two runs. */
  changes: {
    key: (was: string, is: string): string => `key: ${was} → ${is}`,
    timestamp: (was: string, is: string): string => `timestamp: ${was} → ${is}`,
    arrival: (was: number, is: number): string => `place in arrival order: ${was} → ${is}`,
  },
  accounts,
  recovery,
  why: {
    notYet: say`At the playhead, this has not happened yet.`,
    watermarkMeaning: (time: string): Sentence =>
      say`It declares that no more records with a timestamp of ${time} or earlier are expected.`,
    movedBy: {
      record: (row: Phrase, timestamp: string, watermark: Phrase, lags?: readonly string[]): Sentence =>
        say`${row} (${timestamp}) moved the watermark to ${watermark}${lags ? [": its timestamp", ...lags].join(" − ") : ""}.`,
      idle: (input: string, watermark: Phrase): Sentence =>
        say`The watermark moved to ${watermark} when ${input} became idle.`,
      end: (input: string, watermark: Phrase): Sentence =>
        say`The watermark moved to ${watermark} when the input from ${input} ended.`,
      clock: (_input: string, watermark: Phrase): Sentence =>
        say`Under ingestion time, the clock moved the watermark to ${watermark}.`,
    },
    onTime: (watermark: string): Sentence => say`It came on time: the watermark was at ${watermark}.`,
    beforeAnyWatermark: say`It came on time: there was no watermark yet.`,
    behind: (watermark: string): Sentence => say`It came behind the watermark, which was at ${watermark}.`,
    behindButCounted: (watermark: string): Sentence =>
      say`It came behind the watermark (${watermark}), but its window had not ended, so it counts like any other.`,
    late: (watermark: string): Sentence =>
      say`The watermark (${watermark}) had passed the end of its window, but allowed lateness had kept the window, so it was added.`,
    tooLate: (timestamp: string, watermark: string): Sentence =>
      say`It came too late: its timestamp is ${timestamp}, and the watermark was already at ${watermark}.`,
    missed: (range: string, keptUntil: string, lateness: string | undefined): Sentence =>
      say`Its window ${range} was kept until the watermark reached ${keptUntil}: its last millisecond${lateness ? ` + ${lateness} of lateness` : ""}.`,
    lateForJoin: say`An interval join takes no record whose timestamp is below the watermark, even if it has a partner.`,
    sideOutput: (name: string): Sentence => say`It went to the side output “${name}”.`,
    dropped: say`It was dropped.`,
    wouldCount: (lateness?: string, bound?: string): Sentence =>
      say`It would count with ${eitherSetting(lateness, bound)}, or more.`,
    wouldCountInAll: (windows: number, lateness?: string, bound?: string): Sentence =>
      say`That keeps only the last of its ${windows} windows for it. To count in all, it takes ${eitherSetting(lateness, bound)}.`,
    noWindow: say`Its timestamp lies in a gap between windows.`,
    filtered: say`The filter returned false for it.`,
    outcomes,
    firedNothing: say`Its window fired with it, but the function emitted nothing, as a join does for a row with no partner.`,
    nearMiss: {
      noKey: say`No row with its key has reached the join from the other input.`,
      outside: (row: Phrase, time: string, distance: string, isAfter: boolean): Sentence =>
        say`The nearest with its key is ${row} (${time}), which lies ${distance} ${isAfter ? "after the end" : "before the start"} of the interval.`,
      within: (row: Phrase): Sentence =>
        say`${row} has its key and lies within the interval, so that pair failed the rest of the condition, or one of the two came too late.`,
      tooLate: (row: Phrase): Sentence =>
        say`${row} has its key and lies within the interval, but one of the two came too late for them to meet.`,
    },
    matchedNothing: say`It found a partner, but the function emitted nothing for the pair.`,
    inLaterResult: say`The function emitted nothing for it at once, but wrote state or set a timer, and a result has followed.`,
    forgotten: (at: string): Sentence =>
      say`The function wrote state or set a timer for it, but by ${at} all of that was gone. It is in no result, and never will be.`,
    inResult: say`It has gone into a result.`,
    read: (source: string, at: string): Sentence => say`The source ${source} read it at ${at}.`,
    reachedSink: (sink: string): Sentence => say`Its way ends here, at ${sink}.`,
    madeAtOnce: (operator: string, records: number): Sentence =>
      say`For this record, ${operator} emitted ${count(records, "record")} at once.`,
    unprompted: (operator: string, at: string): Sentence =>
      say`At ${at}, ${operator} emitted it outside the handling of any record or timer.`,
    byTimer: (time: Phrase): Sentence => say`The timer for ${time} emitted it.`,
    byMatch: (left: Phrase, right: Phrase, gap: string): Sentence =>
      say`${left} and ${right} share a key, and their timestamps differ by ${gap}, which is within the interval.`,
    byRecord: (operator: string, row: Phrase): Sentence => say`${row} entered ${operator}, which emitted this at once.`,
    fired: {
      byRecord: (window: Phrase, size: number, row: Phrase): Sentence =>
        say`Window ${window} fired with ${count(size, "record")} as ${row} came.`,
      byClock: (window: Phrase, size: number, time: string): Sentence =>
        say`Window ${window} fired with ${count(size, "record")} when the clock reached ${time}.`,
      byWatermark: (window: Phrase, size: number, time: string): Sentence =>
        say`Window ${window} fired with ${count(size, "record")} when the watermark reached ${time}.`,
      again: say`The window had fired before, and that earlier result is not taken back.`,
    },
    merged: (into: Phrase): Sentence => say`It merged into ${into}.`,
    neverFired: say`Its trigger never fired it.`,
    expired: (at: string, watermark: string | undefined): Sentence =>
      say`It was removed at ${at}${watermark ? `, once the watermark had reached ${watermark}` : ""}.`,
    kept: (until: string): Sentence => say`It has ended, and takes late records until the watermark reaches ${until}.`,
    endedBeforeClock: say`The input ended first, and processing-time timers do not fire at the end.`,
    endedBeforeTrigger: say`The input has ended, and that does not fire its trigger.`,
    waitsForCount: (missing: number, every: number): Sentence =>
      say`It fires every ${count(every, "record")}, and needs ${missing} more with its key. Time does not fire it.`,
    waitsForTrigger: {
      never: say`It has no trigger, so nothing can fire it.`,
      other: say`Its own trigger decides when it fires. The State tab shows that trigger's state and timers.`,
    },
    waitsForClock: (time: string): Sentence => say`It fires when the clock reaches ${time}. Waiting is enough.`,
    waitsForEnd: say`It has no end, so only the final watermark reaches that.`,
    timerSet: (row: Phrase): Sentence => say`${row} set it.`,
    timerFired: (at: string): Sentence => say`It fired at ${at}.`,
    timerDeleted: (at: string): Sentence => say`It was deleted at ${at}.`,
    waits: {
      needs: (needed: string, current: string | undefined): Sentence =>
        say`It fires when the watermark reaches ${needed}. ${current ? `The watermark is at ${current}` : "There is no watermark yet"}.`,
      blocker: (input: string, records: number | undefined, watermark: string | undefined): Sentence =>
        say`${input}, which ${records === undefined ? "reads no partition" : records === 0 ? "has had no record" : watermark ? `is at ${watermark}` : "has no watermark"}`,
      heldBy: (inputs: Phrase, more: number): Sentence =>
        say`It is held back by ${inputs}${more > 0 ? `; and ${more} more` : ""}.`,
      allIdle: say`Every input is idle, which stops the watermark and flushes nothing.`,
      noWatermarks: say`An input has no watermarks at all, so only its end can fire this.`,
      clock: say`Under ingestion time the watermark follows the clock, so waiting is enough.`,
      spare: say`No event can help a subtask that reads nothing: it has to become idle.`,
      custom: say`The watermarks come from your own generator, which has to emit that one.`,
      noTicks: say`The watermark interval is 0, so no periodic watermark is ever emitted.`,
      nextTick: say`The event that it needs has come, and the next watermark tick will fire it.`,
      event: (time: string, inputs: number, canIdle: boolean): Sentence =>
        say`That takes an event at ${time} or later${inputs === 0 ? "" : inputs === 1 ? " there" : " at each of them"}${canIdle ? ", or a wait until idleness sets in" : "; waiting will not help"}.`,
    },
  },
};

/**
 * The words of every explanation, on the page and on the command line. The English of the findings is loaded together
 * with the findings.
 */
export const en: typeof words & { findings?: FindingWords } = words;
