import { defineMessages } from "../message.ts";

/** The Flink export's notes on the types that it took from a run. */
export const exportTypeMessages = defineMessages("exportTypes", {
  wholeFields: (names: string) =>
    `This run had only whole numbers in \`${names}\`, so Java uses a long. Any other value fails the job.`,
  wholeNumbers: () =>
    "A number in these records is a long in Java, since this run had only whole ones there. Any other value fails the job.",
  onlyMembers: (name: string) =>
    `This run had only values of the enum \`${name}\` here, so Java uses it. Any other value fails the job.`,
});
