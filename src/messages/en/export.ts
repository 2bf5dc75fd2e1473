import { defineMessages } from "../message.ts";

/** The Flink export's refusals, notes and errors. */
export const exportMessages = defineMessages("flinkExport", {
  unsupported: (code: string) => `\`${code}\` has no translation to Java.`,
  untyped: (code: string) => `The type of \`${code}\` is not known, and Java needs one.`,
  dependent: (code: string) => `\`${code}\` comes from a line that was not translated.`,
  mixedTypes: (code: string) => `\`${code}\` mixes types that Java keeps apart.`,
  nullOrUndefined: (code: string) =>
    `\`${code}\` tells null from undefined, and Java has only null. Compare with == or !=, or give a default with ??.`,
  byIdentity: (code: string) => `\`${code}\` compares objects by identity, which does not survive serialization.`,
  sharedVariable: (code: string) =>
    `\`${code}\` changes a top-level variable, which a cluster does not share. Use state or a field.`,
  outOfReach: (code: string) => `A named class cannot reach \`${code}\` in Java. Pass it to the constructor.`,
  missingField: (code: string) => `No record has the field \`${code}\`.`,
  inexactPattern: (piece: string) =>
    `Java's regular expressions treat \`${piece}\` differently here. Write this part of the pattern another way.`,
  halfCharacter: (piece: string) =>
    `\`${piece}\` takes half of an emoji here, and all of it in Java. With the flag u, both take all of it.`,
  lastIndex: () => "With the flag g, a pattern remembers where it stopped. Leave out the flag, or use matchAll.",
  unknownGroups: () =>
    "The export cannot tell which named groups this match has. Match against one pattern that is a literal or a constant.",
  machineZone: () =>
    "This depends on the zone of the machine that runs it. Use the UTC methods, or format the date with a timeZone.",
  fixedDateFormat: () => "A date's locale and options must be constants, except for timeZone.",
  datePart: (part: string) => `Java cannot write the \`${part}\` of this date format in the same way.`,
  sharedDate: () => "Java's Instant cannot change. Change a copy in a variable of its own, made with new Date(…).",
  undeclaredJson: () =>
    "Java needs the type of what JSON.parse gives. Declare an interface, and write JSON.parse(text) as ThatType.",
  unparsedType: (name: string) =>
    `JSON.parse never gives a ${name}. Declare what the text holds, and convert that afterwards.`,
  droppedKeys: (types: string) =>
    `Java keeps only the declared fields of ${types}, in their declared order. The playground passes on every key of the parsed text, in the text's order.`,
  droppedKnownKeys: (types: string, keys: string) =>
    `Java keeps only the declared fields of ${types}. It leaves out these keys of the parsed text, which the playground passes on: ${keys}. Declare them to keep them.`,
  uncheckedFields: (fields: string) =>
    `The script checks some fields of this text, so Java lets any be missing. If one of these is, it is null there and undefined here: ${fields}.`,
  checkedTypes: (fields: string) =>
    `The script checks the types of these, so Java reads a value of another type as missing: ${fields}.`,
  parserMessage: () =>
    "In Java, an error of JSON.parse has Jackson's message, so its text differs from the playground's.",
  tooLong: (most: number) => `A Java method has no room for a list of over ${most} items. Move them to a file.`,
  unclearConnector: () =>
    "The run does not show one set of options for this connector. Give each connector a line of its own.",
  unreadColumn: (name: string) =>
    `The export cannot read the type of the column ${name}. Leave it out, or read it as text.`,
  unwrittenValue: () =>
    "What this sink writes may hold undefined, an infinite time or an instance of a class. Give it plain values, with null for what is missing.",
  unnamedColumns: () => "Java needs the names of this table's columns. Give them in the option columns.",
  partitions: () =>
    "A PartitionedSource stands for a Kafka topic. The job reads it as one partition, with one watermark, until you put a KafkaSource in its place. The test replays the partitions.",
  sourceFunction: () =>
    "Flink 2 has deprecated source functions. The test replays what this one emitted in the playground, and does not run it.",
  check: () => "The option check is left out. The exported file has only the rows that passed it.",
  random: () => "Math.random gives other numbers in Java, so the test may not match.",
  collation: () => "localeCompare becomes Java's Collator, which orders punctuation and spaces differently.",
  mapOrder: () => "Flink iterates over map state in no fixed order, where the playground keeps that of insertion.",
  fractionalKey: () =>
    "This key is a double in Java, so whole numbers go to other subtasks than here. Math.trunc gives a long.",
  idleness: () => "Under ingestion time the job's watermarks follow the clock, even while this source is marked idle.",
  setting: () => "Flink 2 takes this setting from the cluster's configuration, so it is left out.",
  unnamedHook: (name: string) =>
    `Java can give \`${name}\` only to a class with a name. Declare one, and pass an instance of it.`,
  noCheckpoints: (name: string) =>
    `The test takes no checkpoints, so it never calls \`${name}\`. It may not match if that changes the job's results.`,
  restarted: () =>
    "This job failed and restarted. The test can replay only a run without failures, so this project has none.",
  alignedSql: () =>
    "The test cannot replay watermark alignment in SQL, so this project has none. The job itself keeps its options.",
  address: (variable: string) => `The job takes this connection's address from the environment variable ${variable}.`,
  noSource: (system: string) =>
    `The export knows no ${system} connector for Flink 2.2. The job reads the captured rows in its place.`,
  noSink: (system: string) =>
    `The export knows no ${system} connector for Flink 2.2. The job prints these records, and does not write them.`,
  splits: () =>
    "The option splits is left out. The job reads these rows with one query, and has one watermark for them.",
  delivery: () =>
    "The options batchSize and retries are left out. Kafka's producer batches and retries by its own settings.",
  watermarkPerRecord: () =>
    "This run had a watermark after every record, and so has the test. On a cluster they come on ticks.",
  largeSourceRecords: () => "This source has records that are too large to trace, so the test cannot replay it.",
  largeSinkRecords: () => "Some records of this sink are too large to trace. The test checks only their times.",
  tableEnvironment: () =>
    "A script that uses StreamTableEnvironment cannot be exported. Put its statements in an SQL workspace or a .sql file, and export that.",
  noQuery: () => "This SQL runs no query, so there is no job to export. Add a SELECT or an INSERT INTO.",
  noLibrary: (name: string) =>
    `The export knows no library for \`${name}\` on Flink 2.2. The test does without it. Add it to pom.xml before you run the jar.`,
  noDataFile: (path: string) =>
    `The project has no file at \`${path}\`. Put the table's rows there before you run the jar.`,
  byChance: (name: string) => `\`${name}\` gives other values on Flink, so the test may not match.`,
  sqlWatermarkPerRecord: () =>
    "This run had a watermark after every record, which Flink SQL has not, so the test may not match. Turn that setting off, and export again.",
  indirectImport: (file: string, code: string) =>
    `The export joins all files into one, and cannot follow \`${code}\` in ${file}. Export each thing where it is declared, and import it under that name.`,
  sameNameTwice: (name: string) =>
    `The export joins all files into one, and two of them declare \`${name}\`. Rename one.`,
  bareJava: () => "Java needs a class around this code. Put it in the main method of a class, and export again.",
  noJavaLibrary: (name: string) =>
    `The export knows no library that has \`${name}\`. Add it to pom.xml, or remove the import.`,
  otherPackage: (name: string) =>
    `Java will not find \`${name}\`, since that class is in another package. Give its file this one.`,
  removedFromFlink: (code: string, release: string) =>
    `\`${code}\` is no longer in Flink ${release}, so the project will not compile until you replace it.`,
  untestedJava: () =>
    "The test cannot replay a job that reads or writes SQL tables, or that collects its results, so this project has none.",
  wallClock: (code: string) =>
    `\`${code}\` gives other values on Flink. The test may not match, unless only a source uses it.`,
  endlessTypes: () => "The types in this script have no end, so it cannot be exported.",
  largeSkippedRecords: (file: string) =>
    `${file} has large records that share a line, and some were skipped. Remove those from the file.`,
});
