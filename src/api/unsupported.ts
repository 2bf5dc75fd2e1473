import { advised } from "../messages/en/common.ts";
import { unsupportedMessages } from "../messages/en/unsupported.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { DataStream, KeyedStream, SingleOutputStreamOperator } from "./data-stream.ts";
import { StreamExecutionEnvironment } from "./environment.ts";
import { KafkaSink } from "../functions/connector-sinks.ts";
import { KafkaSource } from "../functions/connector-sources.ts";
import { WindowedStreamBase } from "./windowed-stream.ts";

type Advice = Record<string, (() => Message) | undefined>;

/** Flink's methods that Tidemark lacks, with what to do instead. They are in no declaration, so the editor objects too. */
const REFUSALS: [owner: object, methods: Advice][] = [
  [
    DataStream.prototype,
    {
      iterate: unsupportedMessages.noCycles,
      project: unsupportedMessages.useMap,
      writeAsText: unsupportedMessages.useSink,
      writeAsCsv: unsupportedMessages.useSink,
      writeToSocket: unsupportedMessages.useSink,
      fullWindowPartition: unsupportedMessages.useWindowAll,
    },
  ],
  [SingleOutputStreamOperator.prototype, { cache: unsupportedMessages.batchOnly }],
  [
    KeyedStream.prototype,
    {
      fold: unsupportedMessages.useAggregate,
      asQueryableState: undefined,
      enableAsyncState: unsupportedMessages.synchronousState,
    },
  ],
  [WindowedStreamBase.prototype, { fold: unsupportedMessages.useAggregate }],
  [
    StreamExecutionEnvironment.prototype,
    {
      executeAsync: unsupportedMessages.useExecute,
      readFile: unsupportedMessages.useReaders,
      generateSequence: unsupportedMessages.useFromSequence,
      registerCachedFile: undefined,
      registerJobListener: undefined,
      getExecutionPlan: undefined,
      getStreamGraph: undefined,
    },
  ],
  [KafkaSource, { builder: unsupportedMessages.useKafkaSourceOf }],
  [KafkaSink, { builder: unsupportedMessages.useKafkaSinkOf }],
];

export function refuseUnsupportedMethods(): void {
  for (const [owner, methods] of REFUSALS) refuseMethods(owner, methods);
}

/** Makes each of these methods fail with a message that names it, instead of "not a function". */
export function refuseMethods(owner: object, methods: Advice): void {
  for (const [name, advice] of Object.entries(methods)) {
    const refuse = (): never => {
      throw new CodedError(advised(unsupportedMessages.method(name), advice?.()));
    };
    Object.defineProperty(owner, name, { value: refuse, writable: true, configurable: true });
  }
}
