import { openBrackets, type Token } from "../../../java/syntax/tokens.ts";
import type { JavaJob } from "./sources.ts";

export interface FlinkRelease {
  major: 1 | 2;
  /** Such as `1.20`. */
  name: string;
  version: string;
  /** The package of the Guava that this release bundles. */
  guava: string;
}

export const FLINK_1: FlinkRelease = { major: 1, name: "1.20", version: "1.20.3", guava: "guava31" };
export const FLINK_2: FlinkRelease = { major: 2, name: "2.2", version: "2.2.0", guava: "guava33" };

/** The classes that Flink 2 dropped or moved, after `org.apache.flink.`. */
const OLD_CLASSES = new RegExp(
  `^org\\.apache\\.flink\\.(${[
    String.raw`streaming\.api\.(TimeCharacteristic|windowing\.time|functions\.(Assigner|TimestampAssigner|AscendingT|IngestionT|timestamps))`,
    String.raw`streaming\.api\.functions\.(source(?!\.(legacy|datagen|ContinuousFile|FileProcessingMode))|sink(?!\.(legacy|v2|PrintSink$|filesystem\.(bucket|rolling|Output|Bucket))))`,
    String.raw`streaming\.(connectors\.kafka\.(?!partitioner)|util\.serialization)`,
    String.raw`api\.(common\.(time\.Time|restartstrategy)|java\.(utils|io|operators|DataSet|ExecutionEnvironment)|scala)`,
    String.raw`runtime\.state\.(filesystem|memory|hashmap|storage|StateBackend)|contrib\.streaming`,
    String.raw`connector\.jdbc\.JdbcSink|table\.(descriptors|sources|sinks)|shaded\.(guava(?!33)|curator)`,
  ].join("|")})`,
);

/** Matches the calls and overrides that Flink 2 dropped, in tokens that are joined by spaces. */
const OLD_CALLS = new RegExp(
  [
    String.raw`\. (timeWindow(All)?|readTextFile|writeAs(Text|Csv)|generateSequence|setStateBackend|[gs]et(RestartStrategy|NumberOfExecutionRetries)|setExecutionRetryDelay|setCheckpointStorage|enableExternalizedCheckpoints|setExternalizedCheckpointCleanup|setFailOnCheckpointingErrors|register(Type|PojoType|KryoType|TypeWithKryoSerializer|Function)|addDefaultKryoSerializer|(en|dis)able(ForceKryo|ForceAvro|GenericTypes)|getExecutionConfig|iterate|[gs]et(Integer|Long|Boolean|Double|Float) \( \S+ ,)`,
    String.raw`\. keyBy \( ["\d]`,
    String.raw`void open \( (final )?(\S+ \. )*Configuration`,
    String.raw`(?<!getTaskInfo \( \) |[iI]nfo )\. get(IndexOfThisSubtask|NumberOfParallelSubtasks|MaxNumberOfParallelSubtasks|TaskName(WithSubtasks)?|AttemptNumber) `,
    String.raw`StateDescriptor <[^;]*?> \( \S+ , [^;]*?\. class , (\d|"|true|false)`,
  ].join("|"),
);

/** The newest release that still has all that the job uses. */
export function releaseFor({ imports, tokens }: JavaJob): FlinkRelease {
  const isOld =
    imports.some(({ name }) => OLD_CLASSES.test(name)) || OLD_CALLS.test(tokens.map(({ text }) => text).join(" "));
  return isOld ? FLINK_1 : FLINK_2;
}

const LONG_GONE =
  /^(FlinkKafka(Consumer|Producer)0\d+|SplitStream|OutputSelector|useBlinkPlanner|useOldPlanner|setPreferCheckpointForRecovery|TextLineFormat)$/;

/** Whether a string that lists a table's columns starts here, as in `fromDataStream(stream, "id, ts.rowtime")`. */
function isColumnList(tokens: readonly Token[], place: number): boolean {
  if (tokens[place - 1]?.text !== "," || tokens[place + 1]?.text !== ")") return false;
  const method = tokens[openBrackets(tokens, place).at(-1)! - 1]?.text ?? "";
  return /^(fromDataStream|createTemporaryView|registerDataStream)$/.test(method);
}

/** Finds the first use of each name that the playground accepts and this release no longer has. */
export function removedNames(tokens: readonly Token[], { guava }: FlinkRelease): Token[] {
  const removed = tokens.filter(
    ({ kind, text }, place) =>
      LONG_GONE.test(text) ||
      (/^guava\d+$/.test(text) && text !== guava) ||
      (kind === "string" && isColumnList(tokens, place)),
  );
  return removed.filter(({ text }, place) => removed.findIndex((other) => other.text === text) === place);
}
