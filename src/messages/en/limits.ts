import { defineMessages } from "../message.ts";
import { number } from "./grammar.ts";

/** Why a run was stopped before its end. */
export const limitMessages = defineMessages("limits", {
  tooLargeToTrace: (spent: string) =>
    `The run was stopped after ${spent}, which is more than can be traced. Use less input or less overlap between windows, or run it on the command line.`,
  steps: (count: number) => `${number(count)} steps`,
  megabytes: (count: number) => `${number(count)} MB of records`,
  tooManyRecords: (limit: number) => `This source has more than ${number(limit)} records, too many to trace.`,
  tooManyTicks: (limit: number) =>
    `The run was stopped after ${number(limit)} watermark ticks with no record. A custom generator, and ingestion time, need every tick. Bring the arrivals closer together, or raise setAutoWatermarkInterval(…).`,
  endless: (limit: number, what: string, advice: string) =>
    `The run was stopped after ${number(limit)} ${what}. ${advice}`,
  loopedTooLong: (seconds: number) =>
    `The run was stopped here, after ${seconds} s in the script's own loops. Is this an endless loop, or inside one?`,
  logLines: () => "log lines",
  logLinesAtOnce: () => "log lines at one instant",
  recordsOfOneCall: () => "records from one call of a function",
  recordsWithoutSleep: () => "records from a source that did not sleep",
  dueTimers: () => "timers that were already due when set",
  lookForLoop: () => "Is there an endless loop?",
  sleepInLoop: () => "Call ctx.sleep(ms) in its loop.",
  stopTimers: () =>
    "A timer that always sets the next one never stops once the final watermark has come, in Flink either. Stop when the watermark is Infinity, or keep the input open with { bounded: false }.",
  tooManyCheckpoints: (limit: number) =>
    `The run was stopped after ${number(limit)} checkpoints with no record. A function with snapshotState or notifyCheckpointComplete hears of every one. Bring the arrivals closer together, or raise the interval.`,
});
