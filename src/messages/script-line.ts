/** The name that the script has in stack traces. */
export const SCRIPT_URL = "tidemark-pipeline.js";

/** Maps a line of generated code to the user's line that it stands for. */
export type LineMap = (generatedLine: number) => number | undefined;

let currentMap: LineMap | undefined;

/** Sets the line map for the script that is about to be evaluated. */
export function setLineMap(map: LineMap | undefined): void {
  currentMap = map;
}

/** The lines of the script that a stack trace names, innermost first. */
export function scriptLinesIn(stack: string): number[] {
  return Array.from(stack.matchAll(/tidemark-pipeline\.js:(\d+)/g), ([, line]) => Number(line));
}

/** The first line of the user's code that a stack trace, or one of its frames, names. */
export function scriptLineIn(stack: string, map: LineMap = (line) => line): number | undefined {
  return scriptLinesIn(stack)
    .map(map)
    .find((line) => line !== undefined);
}

/** The line of the script that is calling the API right now. A program that imports the package has none. */
export function callerLine(): number | undefined {
  return scriptLineIn(String(new Error().stack), currentMap);
}
