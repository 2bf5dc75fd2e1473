import { defineMessages } from "../message.ts";
import { number } from "./grammar.ts";

export const runnerMessages = defineMessages("runner", {
  readOnlyOnce: (input: string) =>
    `${input} can be read only once, so a table cannot learn its columns from the first records. List them with Schema.newBuilder().column(…), or declare the stream's type with returns(…).`,
  noAnswer: (seconds: number) =>
    `The run was stopped because it gave no sign of life for ${seconds} s. Either the computer is too busy, or the code never ends. The next edit runs it again.`,
  notCompiled: () => "The code took too long to compile. The computer may be too busy. The next edit tries again.",
  noWorkers: () => "The browser did not start the workers that run pipelines. The next edit tries again.",
  noJava: () => "The part of the page that runs Java could not be loaded. Check the connection, and reload the page.",
  noTables: () => "The part of the page that runs SQL could not be loaded. Check the connection, and reload the page.",
  tooManyLines: (limit: number) =>
    `The run was stopped after ${number(limit)} results and log lines, which is more than the page shows. Print less, or run it on the command line.`,
  broken: () => "The run was stopped because its worker answered with something that makes no sense.",
  tooLargeToTrace: () => "Too large to trace",
  missingFile: (name: string, known: string[]) =>
    `There is no file named ${name}. Drop it on the page, or choose Add data.${known.length > 0 ? ` These are here: ${known.join(", ")}.` : ""}`,
  uncaptured: () => "This source reads another system. Capture its rows once, and every run replays them.",
});
