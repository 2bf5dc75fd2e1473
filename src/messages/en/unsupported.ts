import { defineMessages } from "../message.ts";

/** Flink's methods that Tidemark lacks, and what to do instead. */
export const unsupportedMessages = defineMessages("unsupported", {
  method: (name: string) => `Tidemark does not support ${name}().`,
  useSink: () => "Use print() or addSink(…).",
  useAggregate: () => "Flink has dropped it too. Use aggregate(…) or reduce(…).",
  noCycles: () => "A job's graph cannot have cycles.",
  useMap: () => "Use map(…).",
  useWindowAll: () => "Use windowAll(GlobalWindows.createWithEndOfStreamTrigger()).",
  batchOnly: () => "It is for batch jobs.",
  synchronousState: () => "State is synchronous here.",
  useExecute: () => "Use execute().",
  useReaders: () => "Use readTextFile, readCsv or readJsonLines.",
  useFromSequence: () => "Use fromSequence.",
  useKafkaSourceOf: () => "Use KafkaSource.of(connection, { topic }).",
  useKafkaSinkOf: () => "Use KafkaSink.of(connection, { topic }).",
});
