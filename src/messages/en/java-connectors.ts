import { defineMessages } from "../message.ts";

/** About the sources, sinks, files and tables of a job in Java. */
export const javaConnectorMessages = defineMessages("javaConnector", {
  missingFile: (name: string) =>
    `The program opens ${name}, and there is no such file. Put one of that name beside it.`,
  unnamedFile: (path: string) =>
    `A program can only open a file whose name and extension it spells out in a string, and ${path} is not one of those.`,
  largeFile: (path: string, megabytes: number) =>
    `${path} is too large for a program to open itself, which it can up to ${megabytes} MB. Read it with a FileSource.`,
  topicPattern: (pattern: string) =>
    `Tidemark cannot ask Kafka which topics match ${pattern}. Name the topics, and each is read from its file.`,
  ownSource: (className: string) =>
    `Tidemark does not support a Source of your own, such as ${className}. Use a SourceFunction or a DataGeneratorSource.`,
  badTableExpression: (text: string, place: string) => `The table expression ${text} cannot be read at ${place}.`,
  misplacedTableExpression: (call: string) => `${call} does not fit here.`,
  countWindowInTable: () => "Tidemark does not support windows that count a table's rows. Use countWindow on a stream.",
  noMatchingMethod: (className: string, method: string, types: string) =>
    `${className} has no public method ${method} that takes (${types}).`,
  unknownResultType: (className: string) =>
    `The type of the results of ${className} cannot be read from its class. Give it with @DataTypeHint or @FunctionHint.`,
  unknownFunctionKind: (className: string) =>
    `Tidemark supports a ScalarFunction, a TableFunction and an AggregateFunction, and ${className} is none of them.`,
  columnsDoNotFit: (columns: string, type: string) => `The table's columns ${columns} do not fit the type ${type}.`,
  noSuchStreamField: (name: string, fields: string[]) =>
    `The stream's records have no field ${name}. They have: ${fields.join(", ")}.`,
  noTopic: () => "The list of Kafka topics is empty.",
  endOfTopic: () => "Tidemark does not support ending a topic with isEndOfStream. Use a KafkaSource with setBounded.",
  noDatabase: () =>
    "No database is contacted. Each statement is shown in place of being sent, and counts as changing one row.",
  databaseQuery: () => "No database is contacted, so none can answer this. Put the rows in a file, and read that.",
});
