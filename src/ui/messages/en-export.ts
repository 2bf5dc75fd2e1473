import { number } from "../../messages/en/grammar.ts";

const WAYS_OUT =
  "Export it with a sample of its data, or download the workspace and run `tidemark export FILE --out DIR`, which takes more.";

export const flinkExport = {
  title: "Export a Flink project",
  about: {
    typescript: "Your pipeline in Java, as a Maven project for Flink 2.2, with a test that expects this run's results.",
    sql: "Your script as it is, in a Maven project for Flink 2.2, with a test that expects this run's results.",
    java: "Your classes as they are, in a Maven project for Flink, with a test that expects this run's results.",
  },
  steps: {
    running: "Waiting for the run to end…",
    loading: "Loading the translator…",
    translating: "Translating to Java…",
    packing: "Packing the zip…",
  },
  obstacles: {
    halted: "The pipeline is paused, and the project is made from a whole run. Run it to go on.",
    failed: "The pipeline fails, and the project is made from a run that works. Mend this, then export again.",
    untraced: `This run was too large to trace, and the project's test is made from the trace. ${WAYS_OUT}`,
    noQuery:
      "This code starts no job, so there is none to export. SQL needs a `SELECT` or an `INSERT INTO`, and Java an `execute()`.",
    held: "The project would give away the answer to the lesson's question. Answer it, then export again.",
    notLoaded:
      "The translator could not be loaded. It is not kept for use offline. Check the connection, reload the page and export again.",
  },
  tooLarge: (limit: number): string =>
    `This run has over ${number(limit)} rows and results, which is more than the page exports. ${WAYS_OUT}`,
  failed: (reason: string): string => `The project could not be made. ${reason}`,
  complete: {
    typescript: "Every line was translated.",
    sql: "Flink runs the script unchanged. The test contacts no server, but the jar contacts those that the script names.",
    java: "Flink runs your code unchanged. The test contacts no server, but the jar contacts those that the code names.",
  },
  refusals: "Not translated",
  aboutRefusals: "Each is a marked method that throws. Change the line here, or write that method in Java.",
  notes: "Notes",
  files: "Files",
  cutShort: (size: string): string => `This is only the start of the file. The zip has all ${size}.`,
  next: "Then, in the unzipped folder, with Java 17 and Maven",
  commands: {
    test: "Checks that Flink gives the same results",
    package: "Builds the jar",
    run: "Sends the job to your cluster",
  },
  download: (size: string): string => `Download the zip (${size})`,
};
