import type { Program } from "../check/tree.ts";
import type { JavaArray } from "../runtime/array.ts";
import { settleFieldKeys } from "../runtime/member-keys.ts";
import { emitClass } from "./classes.ts";
import { type EmittedProgram, Output } from "./output.ts";

/** What generated code evaluates to. Each call defines the program's classes afresh, and returns its `main`. */
export type ProgramFactory = (references: unknown[], checkLoops: () => number) => (args: JavaArray) => void;

export function emitProgram(program: Program, guardsLoops: boolean): EmittedProgram {
  settleFieldKeys(program.classes.map(({ symbol }) => symbol));
  const output = new Output(program, guardsLoops);
  // A class has more ancestors than any of its supertypes.
  const classes = program.classes
    .toSorted((a, b) => a.symbol.ancestors.size - b.symbol.ancestors.size)
    .map((definition) => emitClass(output, definition));
  return output.finish(`${classes.join("")}${output.lambdas.join("")}return ${output.functionOf(program.main)};`);
}
