import { defineMessages } from "../message.ts";

export const sqlSyntaxMessages = defineMessages("sqlSyntax", {
  tooLong: (most: number) => `This script has more than ${most} characters. Give long lists of rows as a file.`,
  tooDeep: (most: number) => `More than ${most} levels are nested here. Move the inner part into a view.`,
  chainTooLong: (most: number) => `This chain of operators, joins or unions has more than ${most} links.`,
  badEscape: (example: string) => `An escape in this string is not complete. Write it like ${example}.`,
  badBytes: () => "Bytes are written as pairs of hexadecimal digits, as in X'0AFF'.",
  outOfRange: (least: number, most: number) => `This number must be from ${least} to ${most}.`,
  repeatedField: (name: string) => `This row already has a field ${name}.`,
  unexpected: (found: string, expected: string) => `Expected ${expected}, but found ${found}.`,
});
