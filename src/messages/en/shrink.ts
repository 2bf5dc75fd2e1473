import { defineMessages } from "../message.ts";
import { count, number } from "./grammar.ts";

const outOf = (rows: number, all: number): string => `${number(rows)} of ${count(all, "row")}`;
const inColumns = (names: string[]): string => `the ${names.length > 1 ? "columns" : "column"} ${names.join(", ")}`;

export const shrinkMessages = defineMessages("shrink", {
  rowsInCode: (sources: string[]) =>
    `The rows of ${sources.join(", ")} are made by the code, so none can be left out. Only a list that is given straight to one source in TypeScript can be moved to a file, and only if CSV or JSON can hold its records. Put the rows in a file, and read that.`,
  notShown: () =>
    "No small example was found. Even with all its rows, a copy of the input does not show the same thing. Does the job depend on rows that it could not read, or on their offsets or line numbers?",
  sameFinding: (rows: number, all: number) =>
    `With ${outOf(rows, all)}, this example has the same kind of finding at the same operator.`,
  sameRow: (rows: number, all: number) => `With ${outOf(rows, all)}, the row has the same fate at the same operator.`,
  sameResult: (rows: number, all: number) =>
    `With ${outOf(rows, all)}, this example gives the same result, for the same key and window.`,
  likeResult: (rows: number, all: number) =>
    `With ${outOf(rows, all)}, this example gives a result for the same key and window, but with another value. The search found no small set of rows that gives the original value.`,
  otherSubject: () => "The finding is about other rows than in the original, so it may have another cause.",
  notLeast: () => "The search stopped at its limit, so fewer rows might do.",
  keptWhole: (sources: string[]) =>
    `The rows of ${sources.join(", ")} cannot be left out one by one, and are all still there.`,
  arrivalsNotKept: (sources: string[]) =>
    `The rows of ${sources.join(", ")} have other arrivals or partitions than they had, since there is no place to state those.`,
  socketsInFiles: (sockets: string[]) =>
    `The lines of ${sockets.join(", ")} now come from a file, so that they keep their arrivals.`,
  codeEdited: () => "The sources in the code were edited, so that the rows are read and arrive as before.",
  replaced: (values: number, columns: number) =>
    `${count(values, "value")} replaced, and ${count(columns, "column")} of numbers or times cleared. A run showed the same thing, and every row took the same path.`,
  subtasksChanged: () => "Some keys now go to other subtasks.",
  textsRemain: (texts: string[]) => `Texts that the code names or depends on: ${texts.join(", ")}.`,
  numbersRemain: (columns: string[]) => `The numbers in ${inColumns(columns)}.`,
  looseNumbersRemain: (numbers: string[]) => `Numbers that are in no column: ${numbers.join(", ")}.`,
  timesRemain: (columns: string[]) => `The times in ${inColumns(columns)}.`,
  looseTimesRemain: (times: string[]) => `Times that are in no column: ${times.join(", ")}.`,
  textsInCode: (texts: string[]) =>
    `Texts that were replaced in the rows, but are in the code too: ${texts.join(", ")}.`,
  filesRemain: (files: string[]) => `All that is in ${files.join(", ")}.`,
  namesRemain: (names: string[]) => `The names of columns and fields: ${names.join(", ")}.`,
  shapeRemains: () =>
    "Each row's arrival, partition and message timestamp, its flags, empty values and punctuation, and which values are equal.",
  codeRemains: () =>
    "The names of files, the settings, and the code, with any comments, addresses, passwords and rows in it.",
});
