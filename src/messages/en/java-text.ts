import { defineMessages } from "../message.ts";

/** About Java's text and numbers. SQL's regular expressions are Java's too. */
export const javaTextMessages = defineMessages("javaText", {
  unsupportedPattern: (part: string) => `${part} is not supported here in a regular expression.`,
  slowPattern: (pattern: string, value: string) =>
    `The pattern ${pattern} was stopped, because it tries too many ways to match ${value}. Look for a repetition inside another, as in (a+)+.`,
  hugePattern: () =>
    "This regular expression is too large. Use smaller counts between braces, and fewer nested groups.",
  tooLarge: (what: string, most: string) => `The result of ${what} is too large. It may have ${most} here.`,
  characterCount: (count: number) => `${count.toLocaleString("en-US")} characters`,
  digitCount: (count: number) => `${count.toLocaleString("en-US")} digits`,
  noNetwork: (address: string) => `${address} cannot be opened, since no address is contacted here. Read a file.`,
  unsupportedCharset: (name: string, known: string) =>
    `The charset ${name} is not supported here. These are: ${known}.`,
  unsupportedLocale: (locale: string) =>
    `Numbers cannot be formatted for the locale ${locale} here. Use Locale.US or Locale.ROOT.`,
  noThreads: () =>
    "Thread.start is not supported here, since a run has one order of events. Call the code directly, or use a timer.",
  unsupportedFormat: (part: string) => `${part} is not supported here in a format.`,
  unsupportedDigest: (name: string) => `The digest ${name} is not supported here. MD5, SHA-1 and SHA-2 are.`,
});
