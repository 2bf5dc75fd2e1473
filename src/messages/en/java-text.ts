import { defineMessages } from "../message.ts";

/** About Java's text and numbers. SQL's regular expressions are Java's too. */
export const javaTextMessages = defineMessages("javaText", {
  unsupportedPattern: (part: string) => `${part} is not supported here in a regular expression.`,
  slowPattern: (pattern: string, value: string) =>
    `The pattern ${pattern} was stopped, because it tries too many ways to match ${value}. Look for a repetition inside another, as in (a+)+.`,
  hugePattern: () =>
    "This regular expression is too large. Use smaller counts between braces, and fewer nested groups.",
});
