/** The time zones, with UTC and the user's own first. */
export const ZONES = [
  ...new Set(["UTC", new Intl.DateTimeFormat().resolvedOptions().timeZone, ...Intl.supportedValuesOf("timeZone")]),
];
