import { count } from "../../messages/en/grammar.ts";

export const delays = {
  records: "Records by delay",
  arrival: "arrival",
  arrivalOrder: "order of arrival",
  behind: "↑ behind the newest event time",
  tooLate: "too late",
  partition: (index: number): string => `partition ${index}`,
  subtask: (index: number): string => `subtask ${index}`,
  selected: (name: string, delay: string): string => `${name}: ${delay} behind`,
  describe: (name: string, delay: string, generator: string | undefined, reception: string): string =>
    `${name}, ${delay} behind the newest${generator === undefined ? "" : ` of ${generator}`}, ${reception}`,
  limits: {
    names: { bound: "Out-of-orderness bound", lateness: "Allowed lateness" },
    labels: {
      bound: (length: string): string => `bound ${length}`,
      lateness: (length: string): string => `+ lateness ${length}`,
    },
    noLateness: "+ lateness",
    hints: {
      bound: "Drag it, or use the arrow keys, to change the out-of-orderness in the code",
      lateness: "Drag it, or use the arrow keys, to change the allowed lateness in the code",
    },
    noPlace: "The code has no clear place to change this",
  },
  summary: {
    setting: (bound: string, lateness: string | undefined): string =>
      `A bound of ${bound}${lateness === undefined ? "" : ` with ${lateness} of lateness`}`,
    keeps: (setting: string, share: string): string => `${setting} keeps at least ${share} of these records.`,
    keepsAll: (setting: string): string => `${setting} keeps all of these records.`,
    keepsNone: (setting: string): string => `${setting} covers none of these records.`,
    noneLost: "Those further behind may be too late, though none was in this run.",
    someLost: "Those further behind may be too late, and are red if they were.",
    putsAhead: (setting: string, share: string): string =>
      `${setting} puts at least ${share} of these records ahead of the watermark.`,
    decidedLater: "Flink drops none of the others here, but may further on.",
    severalBounds: "These inputs have different bounds. Choose one below to see only its records.",
    noBound: "These watermarks have no fixed bound. The figures below are for a strategy that has one.",
    noRecords: "No record came from here.",
    unmeasured: (records: number): string =>
      `This leaves out ${count(records, "record")} that a window, a join or a timer made.`,
  },
  table: {
    title: "Percentiles",
    all: "whole run",
    records: "records",
    keeps: "the bound that keeps at least",
    hint: "With it, this share of the records is ahead of the watermark. Each bound is rounded up.",
    noBound: "No bound does, since the watermark had already reached the end of time",
    apply: (bound: string, share: string, generator: string | undefined): string =>
      `Set the bound to ${bound}, which keeps at least ${share}${generator === undefined ? "" : ` of ${generator}`}`,
  },
  list: { from: "from", behind: "behind the newest", reception: "received" },
};
