import { defineMessages } from "../message.ts";

/** What the Flink export says about times and checkpoints. */
export const projectMessages = defineMessages("flinkProject", {
  timePattern: (part: string, format: string) =>
    `The exported job cannot read \`${part}\` in the format \`${format}\`. Use y, M, d, E, H, h with a, m, s, S, and Z or z, each for one field, and put other letters in quotes.`,
  dateParsing: () =>
    "In Java this reads only real dates that start with the year, and fails the job where JavaScript gives an invalid date. A time with no offset is in the zone of the machine that reads it, which may differ from yours. toTimestamp takes a zone.",
  addedCheckpoints: () =>
    "This connector needs checkpoints to lose nothing in a failure, so the job takes one every 10 seconds unless the cluster sets an interval. It then restarts after a failure, and may write records again. See the project's README.",
  needsCheckpoints: (sink: string) =>
    `The sink \`${sink}\` relies on checkpoints, and this job takes none, so records can be lost or stay uncommitted. Enable them in the job, or run it with -Dexecution.checkpointing.interval=10s.`,
});
