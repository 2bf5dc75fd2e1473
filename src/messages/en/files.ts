import { defineMessages } from "../message.ts";
import { count } from "./grammar.ts";

/** What is wrong with a data file, or what its reader decided. These name no option, since the preview shows them too. */
export const fileMessages = defineMessages("files", {
  atLine: (file: string, line: number, problem: string) => `${file}, line ${line}: ${problem}`,
  inFile: (file: string, problem: string) => `${file}: ${problem}`,
  sentences: (first: string, second: string) => `${first} ${second}`,
  verbatim: (text: string) => text,

  alsoBad: (lines: number[], more: number) =>
    `Also bad: ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
  leftOut: (problem: string) => `left out: ${problem}`,
  leftOutInAll: (rows: number) => `${rows} rows in all were left out.`,

  unknownEncoding: (encoding: string) => `there is no encoding named ${encoding}.`,
  codeNotUtf8: () => "this is not UTF-8 text. Save it as UTF-8.",
  wrongEncoding: (encoding: string) => `this is not ${encoding} text.`,
  spreadsheet: () => "this is a spreadsheet, not text. Save the sheet as CSV, and add that file.",
  archive: () => "this is a compressed archive, not text. Unpack it, and add the file that it holds.",

  title: (title: string) => `skipped ${title} as a title.`,
  assumedHeader: () => "taken as the header.",
  headerOrRow: (name: string, datum: string) => `this could be a header (${name}) or a row (${datum}).`,
  repeatedName: (name: string, column: number, renamed: string) =>
    `two columns are named ${name}, so column ${column} is read as ${renamed}.`,
  unclosedQuote: () => 'a quoted cell is not closed. Is the row cut short? Inside quotes, write a quote twice ("").',
  partlyQuoted: (cell: string) => `the quotes in ${cell} do not enclose the whole cell, so they are kept.`,
  tooManyCells: (cells: number, line: number, width: number, delimiter: string) =>
    `this row has ${cells} cells, but line ${line} has ${width}. Put quotes around a cell that holds ${delimiter}.`,
  tooFewCells: (cells: number, line: number, width: number) =>
    `this row has ${count(cells, "cell")}, but line ${line} has ${width}. Is it cut short, or a note below the table?`,
  totals: () => "this looks like a row of totals, and is read like any other.",
  textColumn: (cell: string, column: string) => `${cell} is not a number, so the column ${column} is text.`,
  unlikeNumber: (cell: string, column: string) =>
    `${cell} would not keep its digits as a number like the others, so the column ${column} is text.`,
  usedAsNumbers: (cell: string, column: string) =>
    `${cell} is not a number like the others, so the column ${column} is text, but the job needs its values as numbers. Correct the cell.`,
  paddedNumber: (cell: string, column: string) =>
    `${cell} has a leading zero, which a number would lose, so the column ${column} is text.`,
  paddedUsedAsNumbers: (cell: string, column: string) =>
    `${cell} has a leading zero, so the column ${column} is text, but the job needs its values as numbers. Remove the zero.`,
  amountsUsedAsNumbers: (cell: string, column: string) =>
    `${cell} is not a plain number, so the column ${column} is text, but the job needs its values as numbers. Write them without currency signs, per cent signs or brackets, and with any minus sign in front.`,
  textAmongNumbers: (text: string, field: string) =>
    `${text} in the field ${field} is text, but the job uses it as a number. Write a number without quotes, or null, or filter such records out.`,
  notANumber: (cell: string, column: string) => `${cell} in the column ${column} is not a number.`,
  missingValue: (cell: string, column: string, others: number) =>
    `${cell} in the column ${column} is read as null${others > 0 ? `, as ${others > 1 ? "are" : "is"} ${count(others, "more such cell")}` : ""}.`,
  readAs: (cell: string, value: string) => `${cell} is read as ${value}.`,
  eitherDecimal: (cell: string, withPoint: string, withComma: string) =>
    `${cell} could be ${withPoint} with a decimal point, or ${withComma} with a decimal comma.`,
  noTime: (column: string) => `the column ${column} has no time.`,
  notInFormat: (text: string, column: string) => `${text} in the column ${column} does not fit the chosen format.`,
  notInACell: (type: string) => `a cell cannot hold ${type}.`,
  noSuchColumn: (name: string, names: string[]) => `there is no column ${name}. The columns are: ${names.join(", ")}.`,
  wrongArity: (columns: number, type: string, fields: number) =>
    `the file has ${columns} columns, but ${type} has ${fields} fields.`,

  notOneJsonValue: (text: string) => `this is not one whole JSON value: ${text}`,
  notConsoleLine: (text: string) => `this is not a message as Kafka's console consumer prints it: ${text}`,
  spreadJson: () => "this value goes on in the next line. If the file is one document, read it as JSON.",
  longIntegers: () => "whole numbers with more digits than a number holds are read as text.",
  chosenList: (path: string) => `the records are those of the list ${path}.`,
  noList: () => "there is no list of records in it.",
  severalLists: (paths: string[]) => `it has several lists: ${paths.join(", ")}.`,
  noSuchList: (path: string, paths: string[]) => `it has no list ${path}, but has ${paths.join(", ")}.`,
  tooDeep: (limit: number) => `it is nested more than ${limit} deep.`,
  moreJson: () => "more follows the first JSON value. If each line is a value, read it as JSON Lines.",
  notJson: (column: number, errorCode: string, found: string) =>
    `this is not JSON, at character ${column}${found && ` (${found})`}: ${errorCode.replace(/\B[A-Z]/g, " $&").toLowerCase()}.`,

  badConnections: () =>
    'it must be a JSON object of names and addresses, as in { "shop": "mysql://user:password@host/shop" }.',
  unknownCapture: () => "this is no capture that this version of Tidemark reads. Capture it again.",
  brokenCapture: () => "this is not one whole record. Capture it again.",
});

/** About the options that a script gives to a source. */
export const optionMessages = defineMessages("sourceOptions", {
  skipBadRows: () => "{ skipBadRows: true } leaves bad rows out.",
  encoding: () => 'Save it as UTF-8, or name its encoding, as in { encoding: "gbk" }.',
  keepTitle: () => "{ skipLines: 0 } keeps it.",
  noHeader: () => "If it is a row, pass { header: false }.",
  header: () => "Pass { header: true } or { header: false }.",
  decimal: () => 'Pass { decimal: "." } or { decimal: "," }.',
  fillShortRows: () => "If short rows only omit empty cells at their end, pass { fillShortRows: true }.",
  columnType: (column: string) =>
    `To settle the column's type, pass { columnTypes: { ${column}: "number" } } or "text".`,
  path: (paths: string[]) => `Pass ${paths.map((path) => `{ path: ${path} }`).join(" or ")}.`,

  notBoolean: (option: string, given: string) => `The option ${option} takes true or false, not ${given}.`,
  badDelimiter: (given: string) => `The option delimiter takes text such as ";", not ${given}.`,
  badDecimal: (given: string) => `The option decimal takes "." or ",", not ${given}.`,
  badSkipLines: (given: string) => `The option skipLines takes a number of lines, not ${given}.`,
  badColumnTypes: (given: string) =>
    `The option columnTypes takes an object such as { price: "number", zip: "text" }, not ${given}.`,
  badRecords: (given: string) => `PartitionedSource.of takes an array of records or a file's name, not ${given}.`,
  badPartitions: (most: number, given: string) => `partitions must be a whole number from 1 to ${most}, not ${given}.`,
  noStandIn: (name: string, names: string[], reads?: "topic" | "file") =>
    reads === "file"
      ? `The job reads ${name}, and there is no such file. Looked for: ${names.join(", ")}.`
      : `The ${reads ?? "table"} ${name} has no rows to read. No address is contacted, so its rows have to be in a file. Looked for: ${names.join(", ")}.`,
  noSuchFile: (path: string) => `Cannot read ${path}: there is no such file.`,
  cutWithoutSleep: (source: string, count: number) =>
    `${source} emits on and on without sleeping, so it was cut off after ${count} records, and stays open. Only a sleep moves the clock: add Thread.sleep(100) to its loop to see time pass.`,
  cutOff: (source: string, time: string) => `${source} was cut off at ${time}, and stays open.`,
});

export const timestampMessages = defineMessages("timestamps", {
  notText: (given: string) => `toTimestamp takes text, not ${given}. Is the field missing, empty or misspelt?`,
  notReal: (text: string) => `${text} is not a real date and time.`,
  misfit: (text: string, format: string) => `${text} does not fit the format ${format}.`,
  notEpoch: (text: string) => `${text} is not a number, so it cannot be an epoch time.`,
  unknownZone: (zone: string) =>
    `There is no zone ${zone}. Use a name such as "Europe/Berlin", or an offset such as "+08:00".`,
  unclearZone: (zone: string) =>
    `${zone} stands for more than one zone. Use a name such as "Europe/London", or an offset such as "+01:00".`,
  needsFormat: (text: string, advice: string) => `toTimestamp needs a format to read ${text}. ${advice}`,
  passUnit: () => 'Say what it counts: { format: "epoch-seconds" }, "epoch-millis" or "epoch-micros".',
  passPattern: () => 'Pass a pattern, as in { format: "dd MMM yyyy HH:mm:ss" }.',
  passOrder: (dayFirst: string, monthFirst: string) =>
    `Say whether the day or the month comes first, as in { format: "${dayFirst}" } or { format: "${monthFirst}" }.`,
});

export const aggregationMessages = defineMessages("fieldAggregations", {
  needsNumber: (field: string, given: string) => `sum needs a number in the field ${field}, not ${given}.`,
  needsOrder: (aggregation: string, field: string, given: string) =>
    `${aggregation} needs a number, text or date in the field ${field}, not ${given}.`,
  missingValue: (problem: string) => `${problem} Filter such records out, or give them a value.`,
  mixedTypes: (aggregation: string, first: string, second: string, field: string) =>
    `${aggregation} cannot combine ${first} and ${second} in the field ${field}.`,
});
