import type { PipelinePlan, TablePlan } from "../../intake/pipeline-plan.ts";
import { tokenize } from "../../java/syntax/tokens.ts";
import { BOXES, type Field, fieldsOf, indented, recordClass } from "./record-class.ts";
import { lengthCall, stringLiteral } from "./literals.ts";

// Names and values from a file enter the code only through `stringLiteral`, or as identifiers. None goes into a comment.

const COPY_NOTE = [
  "The file has more than a plain row in each line,",
  "or is replayed as chosen, so this reads a copy.",
];

const FLINK = "org.apache.flink";
/** A generated job imports those of these classes that it uses. */
const CLASSES = [
  ...["io.IOException", "nio.charset.StandardCharsets"].map((name) => `java.${name}`),
  ...["time.Duration", "time.LocalDateTime", "time.ZoneOffset", "util.ArrayList", "util.Objects"].map(
    (name) => `java.${name}`,
  ),
  ...[
    "api.common.eventtime.WatermarkStrategy",
    "api.common.serialization.AbstractDeserializationSchema",
    "api.java.tuple.Tuple2",
    "connector.file.src.FileSource",
    "connector.file.src.reader.TextLineInputFormat",
    "connector.kafka.source.KafkaSource",
    "connector.kafka.source.enumerator.initializer.OffsetsInitializer",
    "core.fs.Path",
    "shaded.jackson2.com.fasterxml.jackson.databind.JsonNode",
    "shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper",
    "streaming.api.environment.StreamExecutionEnvironment",
    "streaming.api.functions.windowing.ProcessAllWindowFunction",
    "streaming.api.functions.windowing.ProcessWindowFunction",
    "streaming.api.windowing.assigners.TumblingEventTimeWindows",
    "streaming.api.windowing.windows.TimeWindow",
    "util.Collector",
  ].map((name) => `${FLINK}.${name}`),
];

const duration = (millis: number): string => `Duration.${lengthCall(millis, "Duration")}`;

/** A job that counts a file's rows in windows. Lines are kept short for the editor. */
export function startingJob(plan: PipelinePlan): string {
  const { choices, preface = [] } = plan;
  const table = plan.table!;
  const fields = fieldsOf(plan);
  const time = table.time && fields[table.time.column];
  const key = table.key === undefined ? undefined : fields[table.key];
  // Only the messages of a topic have partitions and times of arrival.
  const [source, reading] = time && (table.isTopic || choices.arrival) ? topicSource(plan) : fileSource(table);
  const main = [
    "var env = StreamExecutionEnvironment",
    "  .getExecutionEnvironment();",
    ...source,
    ...(time ? watermarks(choices.boundMillis, time) : []),
    "",
    ...reading,
    ...indented([...(time ? windowing(plan, key) : []), ".print();"]),
    "env.execute();",
  ];
  const members = [
    table.format === "json" ? ["static final ObjectMapper JSON = new ObjectMapper();"] : [],
    ["public static void main(String[] args)", "    throws Exception {", ...indented(main), "}"],
    time ? counter(key) : [],
    recordClass(table, fields, plan.reading.format === "text" ? [] : plan.columns),
  ].filter((lines) => lines.length > 0);
  const body = `public class Job {\n${members.map((lines) => indented(lines).join("\n")).join("\n\n")}\n}\n`;
  const names = new Set(tokenize(body).map(({ text }) => text));
  const imports = CLASSES.filter((name) => names.has(name.split(".").at(-1)!)).map((name) => `import ${name};\n`);
  const comments = [...preface, ...(table.isCopy ? COPY_NOTE : [])].map((line) => `// ${line}\n`);
  return `${comments.join("")}${imports.join("")}\n${body}`;
}

/** The lines that declare the source, and the lines that start the stream of events from it. */
type Source = [declaration: string[], reading: string[]];

function fileSource({ file, time, lines }: TablePlan): Source {
  const header = lines?.headerStart;
  return [
    [
      "var file = FileSource.forRecordStreamFormat(",
      "  new TextLineInputFormat(),",
      `  new Path(${stringLiteral(file)})).build();`,
    ],
    [
      "env.fromSource(file,",
      '    WatermarkStrategy.noWatermarks(), "File")',
      ...(header === undefined
        ? ["  .filter(line -> !line.isBlank())"]
        : ["  .filter(line -> !line.isBlank()", `    && !line.startsWith(${stringLiteral(header)}))`]),
      "  .map(Event::parse)",
      ...(time ? ["  .assignTimestampsAndWatermarks(watermarks)"] : []),
    ],
  ];
}

function topicSource({ table, staysOpen }: PipelinePlan): Source {
  return [
    [
      "// The messages are the lines of the file that",
      "// is named after the topic.",
      "var topic = KafkaSource.<Event>builder()",
      '  .setBootstrapServers("broker:9092")',
      `  .setTopics(${stringLiteral(table!.file.replace(/\.[^.]*$/, ""))})`,
      ...(staysOpen ? [] : ["  .setBounded(OffsetsInitializer.latest())"]),
      "  .setValueOnlyDeserializer(",
      "    new AbstractDeserializationSchema<Event>() {",
      "      @Override",
      "      public Event deserialize(byte[] message)",
      "          throws IOException {",
      "        return Event.parse(new String(",
      "          message, StandardCharsets.UTF_8));",
      "      }",
      "    })",
      "  .build();",
    ],
    ['env.fromSource(topic, watermarks, "Topic")'],
  ];
}

function watermarks(boundMillis: number, time: Field): string[] {
  return [
    "var watermarks = WatermarkStrategy",
    "  .<Event>forBoundedOutOfOrderness(",
    `    ${duration(boundMillis)})`,
    `  .withTimestampAssigner((e, ts) -> e.${time.name});`,
  ];
}

function windowing({ choices: { windowMillis }, windowOffsetMillis: offset }: PipelinePlan, key?: Field): string[] {
  const keyOf = key?.isNullable ? `Objects.toString(e.${key.name}, "(empty)")` : `e.${key?.name}`;
  return [
    ...(key ? [`.keyBy(e -> ${keyOf})`] : []),
    `.${key ? "window" : "windowAll"}(TumblingEventTimeWindows.of(`,
    ...(offset
      ? [`  ${duration(windowMillis!)},`, "  // This offset starts them by local time.", `  ${duration(offset)}))`]
      : [`  ${duration(windowMillis!)}))`]),
    ".process(new Count())",
  ];
}

function counter(key?: Field): string[] {
  const keyType = key && (key.isNullable ? "String" : BOXES[key.type]);
  const result = key ? `Tuple2<${keyType}, Long>` : "Long";
  return [
    `static class Count extends Process${key ? "" : "All"}WindowFunction<`,
    `    Event, ${result}, ${key ? `${keyType}, ` : ""}TimeWindow> {`,
    "  @Override",
    `  public void process(${key ? `${keyType} key, ` : ""}Context context,`,
    "      Iterable<Event> events,",
    `      Collector<${result}> out) {`,
    "    long count = 0;",
    "    for (Event e : events) count++;",
    `    out.collect(${key ? "Tuple2.of(key, count)" : "count"});`,
    "  }",
    "}",
  ];
}
