import { defineMessages } from "../message.ts";

/** About building a job. */
export const apiMessages = defineMessages("api", {
  alreadyRunning: () => "A pipeline can be built only before it runs, and not from inside its own functions.",
  noOperators: () => "The pipeline has no operators yet. Give a source something to do, such as .print().",
  alreadySubmitted: () =>
    "SQL has already started its own job, so env.execute() has no operators to run, which Flink refuses. Remove this call.",
  notACollection: (value: string) => `fromCollection takes an array or another collection, not ${value}.`,
  badSequence: (from: string, to: string) =>
    `fromSequence takes two whole numbers, the lesser first, not ${from} and ${to}.`,
  badDelimiter: (value: string) => `A socket's delimiter must be some text, not ${value}.`,
  notASource: (value: string) =>
    `fromSource takes PartitionedSource.of(…) or a connector, such as KafkaSource.of(…), not ${value}.`,
  noStrategy: () =>
    "fromSource needs a WatermarkStrategy after the source, even if only WatermarkStrategy.noWatermarks().",
  notAFileName: (value: string) => `Expected the name of a file, not ${value}.`,
  unknownFormat: (value: string) => `The option format takes "csv", "json", "jsonl" or "text", not ${value}.`,
  notACheck: (value: string) => `The option check takes a function of a row, not ${value}.`,
  notSourceOptions: (value: string) => `A source's options go in an object, as in { bounded: false }, not ${value}.`,
  optionNotAFunction: (option: string, value: string) =>
    `The option ${option} takes a function such as (r) => r.${option}, not ${value}.`,
  notASink: () => "sinkTo takes a connector, such as KafkaSink.of(…). For a function of your own, use addSink(…).",
  notATimeCharacteristic: (value: string) =>
    `Expected a TimeCharacteristic, such as TimeCharacteristic.EventTime, not ${value}.`,
  automaticBatch: () =>
    "All of this job's sources are bounded, so RuntimeExecutionMode.AUTOMATIC would run it as a batch, which Tidemark does not support. Use STREAMING.",
  notAConfiguration: (value: string) =>
    `Expected a Configuration, as in new Configuration().set(key, value), not ${value}.`,
  notAnOptionKey: (value: string) => `An option's key is text, such as "parallelism.default", not ${value}.`,
  badOptionValue: (key: string, example: string, value: string) =>
    `The option ${key} takes a value such as ${example}, not ${value}.`,
  badOptionChoice: (key: string, choices: string, value: string) =>
    `The option ${key} takes one of ${choices}, not ${value}.`,
  smallOptionValue: (key: string, least: string, value: string) =>
    `The option ${key} must be at least ${least}, not ${value}.`,
  backoffsOutOfOrder: (initial: number, max: number) =>
    `A restart strategy's initial backoff of ${initial} ms must not be longer than its maximum of ${max} ms.`,
  unsupportedMode: (mode: string) =>
    `RuntimeExecutionMode.${mode} is not supported: Tidemark runs every job as a stream.`,
  notAStream: (caller: string) => `${caller} takes a stream.`,
  twoEnvironments: (caller: string) => `${caller} cannot combine streams from two different environments.`,
  alreadyKeyed: (partitioning: string) =>
    `A keyed stream is partitioned by its key, so it cannot also ${partitioning}.`,
  notAMapDescriptor: () => 'Broadcast state is a map: declare it with new MapStateDescriptor("name").',
  intervalJoinNotKeyed: () => "intervalJoin takes a keyed stream. Call keyBy on the other stream too.",
  boundsReversed: () => "An interval's lower bound cannot be above its upper bound.",
  unionOfTwoTypes: (first: string, other: string) =>
    `union needs streams of one type, but one is ${first} and another is ${other}. Use connect for two types.`,
  returnsTooLate: (operator: string) =>
    `returns(…) must follow ${operator} directly: its stream is already in use, with its type.`,
  badParallelism: (most: number, value: string) =>
    `Parallelism must be a whole number from 1 to ${most}, not ${value}.`,
  badMaxParallelism: (most: number, value: string) =>
    `The maximum parallelism must be from 1 to ${most}, not ${value}.`,
  notParallel: (operator: string) => `${operator} is not a parallel operator, so its parallelism must be 1.`,
  shortCheckpointInterval: (least: number, millis: number) =>
    `The checkpoint interval must be at least ${least} ms, not ${millis} ms.`,
  badRestartNumber: (name: string, least: number, value: string) =>
    `A restart strategy's ${name} must be a number from ${least} up, not ${value}.`,
  notARestartStrategy: (value: string) =>
    `setRestartStrategy takes a strategy such as RestartStrategies.fixedDelayRestart(3, 1000), not ${value}.`,
});
