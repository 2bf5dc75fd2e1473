import { defineMessages, type Translation } from "../message.ts";

/** What a checked number stands for, as the subject of a sentence. */
export const quantityMessages = defineMessages("quantities", {
  length: () => "A length",
  timePrecision: () => "A time's precision",
  precision: () => "A precision",
  scale: () => "A scale",
  duration: () => "A duration",
  outOfOrderness: () => "The out-of-orderness",
  maxDrift: () => "The drift of watermark alignment",
  updateInterval: () => "The update interval of watermark alignment",
  idleTimeout: () => "The idle timeout",
  watermark: () => "A watermark",
  watermarkInterval: () => "The watermark interval",
  timeToLive: () => "The time to live",
  windowSize: () => "A window's size",
  windowSlide: () => "A window's slide",
  windowOffset: () => "A window's offset",
  windowStart: () => "A window's start",
  windowEnd: () => "A window's end",
  countWindowSize: () => "A count window's size",
  countWindowSlide: () => "A count window's slide",
  sessionGap: () => "A session's gap",
  allowedLateness: () => "The allowed lateness",
  evictorCount: () => "An evictor's count",
  evictorSpan: () => "An evictor's span",
  triggerCount: () => "A trigger's count",
  triggerInterval: () => "A trigger's interval",
  triggerTimeout: () => "A trigger's timeout",
  checkpointInterval: () => "The checkpoint interval",
  restartDelay: () => "A restart's delay",
  restartInterval: () => "A restart strategy's interval",
  limit: () => "The limit",
  lowerBound: () => "The lower bound",
  upperBound: () => "The upper bound",
  timestamp: () => "A record's timestamp",
  arrival: () => "A record's arrival",
  sleep: () => "A sleep",
  timer: () => "A timer's time",
});

/** Checks take a name and not a message, since most of them pass and some run for every record. */
export type Quantity = keyof Translation<typeof quantityMessages>;
