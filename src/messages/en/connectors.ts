import { defineMessages } from "../message.ts";

/** What is wrong with a connector's options. */
export const connectorMessages = defineMessages("connectors", {
  unknownOption: (option: string) => `This connector has no option ${option}.`,
  missingOption: (option: string) => `This connector needs the option ${option}.`,
  wrongOption: (option: string, problem: string) => `The option ${option} is wrong. ${problem}.`,
  wrongOptions: (problem: string) => `${problem}.`,
  empty: () => "It cannot be empty",
  notACount: (least: number, most: number) => `It takes a whole number from ${least} to ${most}`,
  unnamedRow: () => "A nested row needs Types.ROW_NAMED",
  notAColumnType: () => "It takes a basic type, a list or a named row",
  tableOrQuery: () => "Give a table or a query, and not both",
  splitsNeedColumn: () => "Splits need a column, in splitBy",
  notAStart: () => 'It takes "earliest", "latest", { offset }, { time } or { last }',
  notATimestampOption: () => 'It takes "record", "now" or a function',
  notAnEnd: () => 'It takes "latest", { offset } or { time }',
});
