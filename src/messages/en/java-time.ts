import { defineMessages } from "../message.ts";

/** About Java's dates and times. SQL's patterns for times are Java's too. */
export const javaTimeMessages = defineMessages("javaTime", {
  badTimePattern: (pattern: string) =>
    `${pattern} is not a valid pattern for times. Write it like 'yyyy-MM-dd HH:mm:ss.SSS', with any other letters in quotes.`,
  unsupportedTimeLetter: (letters: string) => `The letters ${letters} are not supported here in a pattern for times.`,
  unsupportedLocale: (letters: string, locale: string) =>
    `The letters ${letters} depend on the locale, and ${locale} is not supported for them. Use Locale.US, or numbers only.`,
  unsupportedZoneName: (zone: string) =>
    `The short name of the zone ${zone} is not supported. Use the letters XXX or Z, which write its offset.`,
  unsupportedTimeCall: (call: string) => `${call} is not supported here.`,
  unsupportedStyle: (locale: string) =>
    `The date styles of the locale ${locale} are not supported. Write out a pattern.`,
  unsupportedCalendarField: (field: string) => `Calendar.${field} is not supported here. Use java.time.`,
});
