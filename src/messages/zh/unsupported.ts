import type { unsupportedMessages } from "../en/unsupported.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const unsupported: Translation<typeof unsupportedMessages> = {
  method: (name) => write`Tidemark 不支持${name}()。`,
  useSink: () => "请用 print() 或 addSink(…)。",
  useAggregate: () => "Flink 也已将它移除，请用 aggregate(…) 或 reduce(…)。",
  noCycles: () => "作业图中不能有环。",
  useMap: () => "请用 map(…)。",
  useWindowAll: () => "请用 windowAll(GlobalWindows.createWithEndOfStreamTrigger())。",
  batchOnly: () => "它只用于批作业。",
  synchronousState: () => "这里的状态访问都是同步的。",
  useExecute: () => "请用 execute()。",
  useReaders: () => "请用 readTextFile、readCsv 或 readJsonLines。",
  useFromSequence: () => "请用 fromSequence。",
  useKafkaSourceOf: () => "请用 KafkaSource.of(connection, { topic })。",
  useKafkaSinkOf: () => "请用 KafkaSink.of(connection, { topic })。",
};
