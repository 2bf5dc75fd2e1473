import { defineMessages } from "../message.ts";

/** About compiling and evaluating a script. */
export const scriptMessages = defineMessages("script", {
  noExport: (name: string) => `Tidemark has no ${name}: it is misspelt, or a part of Flink that is not supported.`,
  foreignImport: (name: string) =>
    `A pipeline can import only from "tidemark" and from its own files, not from ${name}.`,
  noCodeFile: (name: string) => `There is no code file ${name} to import.`,
  noRealClock: () =>
    "Time is virtual here, so nothing can wait for the real clock. Use a process function's timers, or ctx.sleep in a source.",
  neverExecuted: () => "Nothing ran, because the script never called env.execute().",
  tooManyJobs: (most: number) => `A program can run at most ${most} jobs, one after another.`,
  unstable: () =>
    "The script built a different job when it ran again. It runs once for each subtask, so it must build the same one every time.",
  syntaxError: (problem: string) => `Syntax error: ${problem}`,
  unexpectedToken: () => "Unexpected token",
  expectedToken: (token: string) => `Unexpected token, expected ${token}`,
  unexpectedCharacter: (character: string) => `Unexpected character ${character}`,
  unexpectedEnd: () => "Unexpectedly reached the end of input.",
  unterminatedString: () => "Unterminated string constant",
  unterminatedTemplate: () => "Unterminated template",
  unterminatedComment: () => "Unterminated comment",
  unterminatedRegExp: () => "Unterminated regular expression",
});
