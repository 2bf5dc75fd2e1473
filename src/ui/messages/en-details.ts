import { count, number } from "../../explain/en-grammar.ts";

export const details = {
  title: "Details",
  close: "Clear the selection",
  hint: "Choose a record, window or result, here or in any table, to see what became of it.",
  row: (row: number): string => `Row ${row}`,
  rowOf: (row: number, source: string): string => `Row ${row} of ${source}`,
  record: "Record",
  result: "Result",
  more: (hidden: number): string => `and ${number(hidden)} more`,
  notYet: "At the playhead, this has not happened yet.",
  millis: (shown: string, millis: number): string => `${shown} (${millis})`,
  labels: {
    key: "Key",
    timestamp: "Timestamp",
    arrived: "Arrived",
    emitted: "Emitted",
    watermark: "Watermark",
    subtask: "Subtask",
    operator: "Operator",
    windows: "Its windows",
    results: "Results",
    records: "Records",
    from: "Made from",
    calls: "Function calls",
    setBy: "Set by",
    partners: "Partners",
    firings: "Windows that it fired",
    parts: "Merged from",
  },
  summary: {
    records: (records: number): string => `${count(records, "record")} so far`,
    part: (records: number, fate: string): string => `${number(records)} ${fate}`,
    waiting: (windows: number): string => `${count(windows, "window has", "windows have")} not fired yet.`,
  },
  arrival: {
    onTime: (watermark: string): string => `It came on time: the watermark was at ${watermark}.`,
    behind: (watermark: string): string => `It came behind the watermark, which was at ${watermark}.`,
    behindButCounted: (watermark: string): string =>
      `It came behind the watermark (${watermark}), but its window had not ended, so it counts like any other.`,
    late: (watermark: string): string =>
      `The watermark (${watermark}) had passed the end of its window, but allowed lateness had kept the window, so it was added.`,
    tooLate: (watermark: string): string => `It came too late: the watermark was already at ${watermark}.`,
    missed: (range: string, keptUntil: string): string =>
      `Its window ${range} was kept until the watermark reached ${keptUntil}.`,
    sideOutput: (name: string): string => `It went to the side output “${name}”.`,
    dropped: "It was dropped.",
    noWindow: "Its timestamp lies in a gap between windows.",
    filtered: "The filter returned false for it.",
  },
  window: {
    title: (range: string): string => `Window ${range}`,
    global: "Global window",
    waitsForWatermark: (needed: string, current: string): string =>
      `It ends when the watermark reaches ${needed}. The watermark is at ${current}.`,
    waitsForClock: (needed: string): string => `It ends when the clock reaches ${needed}.`,
    waitsForTrigger: "It has no end. Only its trigger can fire it.",
    kept: (until: string): string => `It has ended, and takes late records until the watermark reaches ${until}.`,
    expired: (at: string): string => `It expired at ${at}, and its contents were discarded.`,
    merged: (into: string): string => `It merged into ${into}.`,
  },
  emission: {
    byWatermark: (range: string, watermark: string): string =>
      `${range} fired when the watermark reached ${watermark}.`,
    byFinalWatermark: (range: string): string =>
      `${range} fired because the input ended, which sends a final watermark.`,
    byClock: (range: string, time: string): string => `${range} fired when the clock reached ${time}.`,
    byRecord: (range: string, record: string): string => `${range} fired as a record came: ${record}.`,
    byTimer: (time: string): string => `The timer for ${time} emitted it.`,
  },
  timer: {
    title: (time: string): string => `Timer for ${time}`,
    waitsForWatermark: (current: string): string =>
      `It fires when the watermark reaches that time. The watermark is at ${current}.`,
    waitsForClock: "It fires when the clock reaches that time.",
    fired: (at: string): string => `It fired at ${at}.`,
    deleted: (at: string): string => `It was deleted at ${at}.`,
  },
  watermark: {
    title: (time: string): string => `Watermark ${time}`,
    meaning: (time: string): string =>
      `It declares that no more records with a timestamp of ${time} or earlier are expected.`,
    final: "The input has ended, so no more records are expected at all.",
  },
};
