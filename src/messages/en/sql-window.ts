import { defineMessages } from "../message.ts";

export const sqlWindowMessages = defineMessages("sqlWindow", {
  nullTime: () =>
    "A row's time is NULL, so it has no place in time. Filter such rows out, or give them a time with COALESCE.",
  notPositive: () => "A window's size, slide, step and gap must be longer than 0.",
  unevenHop: (size: string, slide: string) =>
    `To be aggregated, HOP needs a size that is an integral multiple of its slide, and ${size} is not a multiple of ${slide}. Change one of them. The slide comes first.`,
  unevenCumulate: (size: string, step: string) =>
    `CUMULATE needs a size that is an integral multiple of its step, and ${size} is not a multiple of ${step}. Change one of them. The step comes first.`,
  sessionFiresOnce: () =>
    "A SESSION window cannot fire early or late. Turn off 'table.exec.emit.early-fire.enabled' and 'table.exec.emit.late-fire.enabled'.",
  noLateness: () =>
    "Late firing needs to know how long to keep a window. Add SET 'table.exec.emit.allow-lateness' = '1 min', or another duration.",
  delayBeyondLateness: (delay: string, lateness: string) =>
    `The late-fire delay of ${delay} is longer than the allowed lateness of ${lateness}. Shorten 'table.exec.emit.late-fire.delay', or lengthen 'table.exec.emit.allow-lateness'.`,
});
