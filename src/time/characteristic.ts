/**
 * Which time `timeWindow` uses, and whether sources stamp records as they arrive.
 * @deprecated Event time is the default. For processing time, choose a processing-time window.
 */
export enum TimeCharacteristic {
  ProcessingTime = "ProcessingTime",
  IngestionTime = "IngestionTime",
  EventTime = "EventTime",
}

/** The clock that a timer runs on. */
export enum TimeDomain {
  EVENT_TIME = "EVENT_TIME",
  PROCESSING_TIME = "PROCESSING_TIME",
}
