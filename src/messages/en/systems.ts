import { defineMessages } from "../message.ts";
import { number } from "./grammar.ts";

const NARROW_IT = "Read a part of it, with a filter or a range.";

/** What goes wrong in reaching another system. The page hears of it through the bridge. */
export const systemMessages = defineMessages("systems", {
  readFailed: (system: string, connection: string, problem: string) =>
    `Reading ${system} (${connection}) failed. ${problem}`,
  writeFailed: (system: string, connection: string, problem: string) =>
    `Writing to ${system} (${connection}) failed. ${problem}`,
  noConnection: (name: string, file: string, variable: string) =>
    `There is no connection named ${name}. Add it to ${file}, or set ${variable}.`,
  notAnAddress: (name: string) =>
    `The connection ${name} is no address such as mysql://user:password@host/database. Write @ / ? # and % in a password as %40 %2F %3F %23 and %25.`,
  otherSystem: (name: string, system: string, scheme: string) =>
    `The connection ${name} is not one of ${system}, whose addresses start with ${scheme}://.`,
  noAnswer: (seconds: number) => `It did not answer in ${seconds} s.`,
  wrongPassword: () => "The user or the password is wrong.",
  tooManyRecords: (most: number) => `This source has over ${number(most)} records. ${NARROW_IT}`,
  tooManyBytes: (mebibytes: number) => `This source has over ${mebibytes} MiB. ${NARROW_IT}`,
  inCell: (row: number, place: string, column: string, problem: string) =>
    `Row ${row}${place && ` (${place})`}, column ${column}: ${problem}`,
  notConvertible: (value: string, type: string) => `${value} cannot be converted to ${type}.`,
  otherType: (value: string, type: string) =>
    `${value} is no ${type}, as the rows before have there. Declare the column, with a type.`,
  declaredTwice: (column: string) => `The column ${column} is declared twice.`,
  sameColumnName: (column: string) => `Two columns are named ${column}. Rename one with AS.`,
  notSplittable: (column: string) => `splitBy takes a column of whole numbers, which ${column} is not.`,
  noCollection: (collection: string) => `Its database has no collection ${collection}.`,
  noTopic: (topic: string) => `There is no topic ${topic}.`,
});

/** What the bridge itself has to say of a call. */
export const bridgeMessages = defineMessages("bridge", {
  foreignPage: () => "Only the page that this command serves may use the bridge.",
  wrongToken: () => "The token is wrong. Open the address that tidemark serve printed.",
  onlyPost: () => "The bridge takes only POST.",
  tooLarge: () => "This is too much to write from the page. Use tidemark run.",
  moreNotes: (count: number) => `Further notes, which tidemark run prints: ${count}.`,
  unknownCall: () => "The bridge has no such call.",
});
