import { ExecutionConfig } from "./configuration.ts";
import { DataStream, KeyedStream, SingleOutputStreamOperator } from "./data-stream.ts";
import { StreamExecutionEnvironment } from "./environment.ts";
import { KafkaSink } from "../functions/connector-sinks.ts";
import { KafkaSource } from "../functions/connector-sources.ts";
import { WatermarkStrategy } from "../time/watermark-strategy.ts";
import { WindowedStreamBase } from "./windowed-stream.ts";

const USE_A_SINK = "Use print() or addSink(…).";
const USE_AGGREGATE = "Flink has dropped it too. Use aggregate(…) or reduce(…).";

/** Flink's methods that Tidemark lacks, with what to do instead. They are in no declaration, so the editor objects too. */
const REFUSALS: [owner: object, methods: Record<string, string>][] = [
  [
    DataStream.prototype,
    {
      iterate: "A job's graph cannot have cycles.",
      project: "Use map(…).",
      writeAsText: USE_A_SINK,
      writeAsCsv: USE_A_SINK,
      writeToSocket: USE_A_SINK,
      fullWindowPartition: "Use windowAll(GlobalWindows.createWithEndOfStreamTrigger()).",
    },
  ],
  [
    SingleOutputStreamOperator.prototype,
    {
      slotSharingGroup: "There are no slots here; startNewChain() separates tasks.",
      cache: "It is for batch jobs.",
    },
  ],
  [
    KeyedStream.prototype,
    { fold: USE_AGGREGATE, asQueryableState: "", enableAsyncState: "State is synchronous here." },
  ],
  [WindowedStreamBase.prototype, { fold: USE_AGGREGATE }],
  [WatermarkStrategy.prototype, { withWatermarkAlignment: "Sources are never paused here." }],
  [
    StreamExecutionEnvironment.prototype,
    {
      executeAsync: "Use execute().",
      readFile: "Use readTextFile, readCsv or readJsonLines.",
      generateSequence: "Use fromSequence.",
      registerCachedFile: "",
      setStateBackend: "State is always kept in memory here, so leave it out.",
    },
  ],
  [ExecutionConfig.prototype, { setGlobalJobParameters: "Functions can read the script's own constants." }],
  [KafkaSource, { builder: "Use KafkaSource.of(connection, { topic })." }],
  [KafkaSink, { builder: "Use KafkaSink.of(connection, { topic })." }],
];

/** Makes each of these fail by name, where it would otherwise be "not a function". */
export function refuseUnsupportedMethods(): void {
  for (const [owner, methods] of REFUSALS) {
    for (const [name, advice] of Object.entries(methods)) {
      const refuse = (): never => {
        throw new Error(`Tidemark does not support ${name}(). ${advice}`.trim());
      };
      Object.defineProperty(owner, name, { value: refuse, writable: true, configurable: true });
    }
  }
}
