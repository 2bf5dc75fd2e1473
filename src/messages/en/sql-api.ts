import { defineMessages } from "../message.ts";
import { count, number } from "./grammar.ts";

export const sqlApiMessages = defineMessages("sqlApi", {
  inString: (problem: string, line: number, column: number, excerpt: string) =>
    `${problem} This is at line ${line}, column ${column} of the SQL: ${excerpt}`,
  notText: (caller: string, value: string) => `${caller} needs a string here, not ${value}.`,
  notAPath: (caller: string, value: string) => `${caller} needs a name here, not ${value}.`,
  notAType: (caller: string, value: string) =>
    `${caller} needs a type such as DataTypes.INT() or "INT" here, not ${value}.`,
  notAnEnvironment: (value: string) =>
    `StreamTableEnvironment.create takes a StreamExecutionEnvironment, not ${value}.`,
  notASchema: (caller: string) =>
    `${caller} takes a Schema here. Start it with Schema.newBuilder(), and end it with build().`,
  notAMode: (caller: string, value: string) => `${caller} takes a ChangelogMode here, not ${value}.`,
  notOwnTable: (caller: string) => `${caller} takes a Table of the same StreamTableEnvironment, as sqlQuery gives one.`,
  noStatement: (caller: string) => `The string that ${caller} was given has no statement.`,
  severalStatements: (caller: string) => `${caller} takes one statement. Give each to a call of its own.`,
  notAQuery: () => "sqlQuery takes only a query, such as SELECT. Give other statements to executeSql.",
  notAnInsertStatement: () => "addInsertSql takes only INSERT INTO.",
  emptySet: () => "This statement set is empty. Add to it with addInsertSql or addInsert.",
  noRowsToCollect: () => "Only a query has rows to collect. For the answer to this statement, use print().",
  tooManyNames: (given: number, columns: number) =>
    `as was given ${count(given, "name")}, but the table has only ${count(columns, "column")}.`,
  onlyRows: (caller: string) =>
    `Here ${caller} gives rows with the table's own columns, and takes no other type or schema. Shape them in the query, or with map(…) afterwards.`,
  useSqlQuery: () => "Write this step in SQL, with sqlQuery.",
  useToChangelogStream: () => "Use toDataStream or toChangelogStream.",
  useExecuteSql: () => "Write this in SQL, with executeSql.",

  noSample: () =>
    "This stream has no records from which to learn its columns. List them with Schema.newBuilder().column(…), or declare its type with returns(…).",
  noSqlType: (name: string, value: string) =>
    `The field ${name} holds ${value}, for which SQL has no type. Leave it out, by listing the others with Schema.newBuilder().column(…).`,
  mixedField: (name: string, first: string, other: string) =>
    `The field ${name} holds both ${first} and ${other}, and a column has one type. Make them alike with map(…) first.`,
  sampledType: (records: number) =>
    `The columns' types come from the stream's first ${number(records)} records. To choose them, list the columns with Schema.newBuilder().column(…).`,
  unknownMetadata: (key: string) =>
    `A stream has no metadata '${key}'. Its only key is 'rowtime', as in columnByMetadata("t", "TIMESTAMP_LTZ(3)", "rowtime").`,
  noTimestamp: () =>
    "The table reads the metadata 'rowtime', but this record has no timestamp. Call assignTimestampsAndWatermarks on the stream first.",
  notAnInsert: (kind: string) =>
    `This table takes only inserts, but the row is of the kind ${kind}. Use fromChangelogStream.`,
  upsertsNeedKey: () => "A stream of upserts needs a key. Declare it with Schema.newBuilder().primaryKey(…).",

  notAScalarFunction: (value: string) =>
    `A function for SQL is a ScalarFunction with the methods eval and getResultType, and ${value} is not.`,
  functionExists: (name: string) => `There is already a function named ${name}. Give this one another name.`,
  tooFewArguments: (name: string, wanted: number, given: number) =>
    `${name} takes ${count(wanted, "argument")}, but this call has ${given}.`,
  wrongResult: (name: string, problem: string) =>
    `The result of ${name} is not of the type that its getResultType gives. ${problem}`,
});
