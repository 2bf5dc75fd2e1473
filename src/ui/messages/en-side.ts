import type { PeakState } from "../../explain/peak-state.ts";
import type { Load } from "../../explain/state-at.ts";
import { count, number } from "../../messages/en/grammar.ts";
import type { Fix } from "../../explain/fixes.ts";
import { describeMillis } from "../../time/duration.ts";

function fix(change: Fix): string {
  switch (change.kind) {
    case "bound":
      return `Try an out-of-orderness of ${describeMillis(change.millis)}`;
    case "lateness":
      return `Try a lateness of ${describeMillis(change.millis)}`;
    case "idleness":
      return `Try idleness after ${describeMillis(change.millis)}`;
    case "alignment":
      return `Try watermark alignment with a drift of ${describeMillis(change.millis)}`;
    case "offset":
      return `Try an offset of ${describeMillis(change.millis).replace("-", "−")}`;
    case "wholeRecord":
      return `Try ${change.aggregation}By`;
    case "wait":
      return `Keep the input open and wait ${describeMillis(change.millis)}`;
    case "checkpoints":
      return `Take a checkpoint every ${describeMillis(change.millis)}`;
    case "zone":
      return `Cut days in ${change.zone}`;
    case "stateTtl":
      return `Try a time to live of ${describeMillis(change.millis)}`;
    case "intervalUnits":
      return change.unit === "WEEK" ? "Write it in days" : "Write it in months";
    default:
      return {
        windowBounds: "Group by window_start and window_end",
        noIdleness: "Try without idleness",
        reverse: "Replay it reversed",
        perRecord: "Try a watermark after each record",
        pace: "Try a row a second",
        keepOpen: "Keep the input open",
      }[change.kind];
  }
}

export const details = {
  title: "Why",
  close: "Clear the selection",
  hint: "Choose a record, window, watermark step or result to read what caused it.",
  result: "Result",
  more: (hidden: number): string => `and ${number(hidden)} more`,
  millis: (shown: string, millis: number): string => (shown === String(millis) ? shown : `${shown} (${millis})`),
  window: (range: string): string => `Window ${range}`,
  timer: (time: string): string => `Timer for ${time}`,
  watermark: (time: string): string => `Watermark ${time}`,
  balance: "Balance",
  findings: "Findings",
  warnings: (warnings: number): string => count(warnings, "warning"),
  otherWaiting: "Also waiting",
  sendEvents: (events: number, times: string): string =>
    `Send ${events === 1 ? "an event" : count(events, "event")} at ${times}`,
  trials: {
    start: "Look for a fix",
    running: "Checking a fix…",
    failed: (fix: string): string => `“${fix}” is not offered, since a trial run did not show that it works.`,
    saves: (fix: string, what: PeakState["of"], before: number, after: number): string =>
      `${fix}: a peak of ${count(after, what === "windows" ? "open window" : what === "rows" ? "held row" : "timer")}, not ${number(before)}`,
    noPlace: "The code has no clear place for this change, so you will have to make it yourself.",
  },
  fix,
  labels: {
    key: "Key",
    timestamp: "Timestamp",
    arrived: "Arrived",
    emitted: "Emitted",
    subtask: "Subtask",
    operator: "Operator",
    windows: "Its windows",
    results: "Results",
    records: "Records",
    from: "Made from these input rows",
    calls: "Function calls",
    partners: "Partners",
    frame: "Its frame",
    firings: "Windows that it fired",
    parts: "Merged from",
    expired: "already removed",
  },
};

export const state = {
  title: "State",
  load: (what: keyof Load, now: number): string =>
    ({
      windows: now === 1 ? "open window" : "open windows",
      records: now === 1 ? "record in a window" : "records in windows",
      timers: now === 1 ? "timer" : "timers",
    })[what],
  kept: (now: number, areGroups: boolean): string => `${areGroups ? "group" : "row"}${now === 1 ? "" : "s"} in state`,
  chart: (what: string, now: number, most: number): string =>
    `${what}: ${number(now)} now, and at most ${number(most)}`,
  nothing: "At the playhead, this operator holds nothing.",
  key: (name: string): string => `Key ${name}`,
  noKey: "Not by key",
  accumulator: (records: number): string => `${count(records, "record")}, folded into`,
  aggregated: (records: number): string => `the aggregates of ${count(records, "row")}`,
  records: (records: number): string => count(records, "record"),
  timers: "timers",
  onClock: (time: string): string => `${time} on the clock`,
  searchKeys: "Search the keys",
  moreKeys: (keys: number, most: number): string =>
    `Of ${count(keys, "key", "keys")}, up to ${most} are shown: those that hold most at the playhead.`,
};

export const compare = {
  title: "Compare",
  intro: "Pin this run, then change anything. Both timelines are shown, with what differs ringed.",
  pin: "Pin this run",
  unpin: "Unpin",
  pinned: "Pinned",
  now: "Now",
  comparing: "Comparing the runs…",
  noTwin: "The pinned run has no operator like this one.",
  same: "The rows, fates and results are the same in both runs.",
  sameResults: "The results are the same in both runs.",
  resultsOf: {
    sinks: "This operator's results are the same, but those that reach the sinks differ.",
    table: "This operator updates its results, so what is compared is the table that they leave.",
    changelog: "The table ends up the same, but the changes that lead to it differ.",
  },
  costs: "Loss and delay",
  lost: "Too late",
  rows: (rows: number): string => count(rows, "row"),
  delay: "Average delay",
  fates: "Fates that differ",
  onlyBefore: "Results only in the pinned run",
  onlyAfter: "Results only in this run",
  changedResults: "Results that changed",
  movedResults: "Results in another order",
  changedRows: "Rows that changed",
  movedRows: "Rows that moved",
  rowsOnlyBefore: "Rows only in the pinned run",
  rowsOnlyAfter: "Rows only in this run",
};

export const tradeOff = {
  title: "Trade-off",
  needs: (bound: string): string => `Choose an event-time window whose watermarks all have a bound, as ${bound} gives.`,
  needsInSql: (bound: string): string => `Choose an operator that waits for the watermark, of tables with ${bound}.`,
  intro: "Each point is a run with another out-of-orderness. Choose one to apply it.",
  failed: "The runs could not be completed.",
  lost: "rows too late",
  delay: "average delay of a result",
  point: (bound: string, lost: number, delay: string): string =>
    `Out-of-orderness ${bound}: ${count(lost, "row")} too late, results delayed by ${delay}`,
};
