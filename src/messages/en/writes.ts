import { defineMessages } from "../message.ts";

/** Why a record cannot be sent to another system. */
export const writeMessages = defineMessages("writes", {
  needsFields: (subject: string, value: string) =>
    `${subject} needs an object or a named row with some fields, not ${value}.`,
  tableWithoutColumns: () => "Without the option columns, a table",
  index: () => "An index",
  noSqlNumber: (value: string) => `MySQL has no number for ${value}.`,
  wrongItemCount: (value: string, columns: readonly string[]) =>
    `${value} does not have one item for each of ${columns.join(", ")}.`,
  missingField: (value: string, field: string) => `${value} has no field ${field}. For an empty cell, give it null.`,
  noKey: (command: string, value: string) => `${command} needs a key, and the option key gives none for ${value}.`,
  noValue: (command: string, key: string) => `Redis has no null, so ${command} needs a value for ${key}.`,
  onlyNulls: (value: string) => `Redis has no null, and ${value} has no other field.`,
  noId: (value: string) => `The option id gives none for ${value}.`,
  halfCharacter: (text: string) => `${text} has half of a surrogate pair, which UTF-8 cannot hold.`,
});
