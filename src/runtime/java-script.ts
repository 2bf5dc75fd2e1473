import type { CompiledScript } from "./compile.ts";
import { packScript, plainFiles, type SourceFile, unpackScript } from "./source-files.ts";

const OPENING = "// Java ";

export interface JavaProgram {
  files: readonly SourceFile[];
  /** The arguments of `main`. */
  args: readonly string[];
}

/** The part of the library that compiles and runs Java. A worker loads it only for a script that needs it. */
export interface JavaLibrary {
  compileJava(program: JavaProgram, guardsLoops: boolean): Promise<CompiledScript>;
}

/** Returns the script that runs a Java program. The first file is the main one. */
export function javaToScript(files: readonly SourceFile[], args: readonly string[] = []): string {
  return packScript(OPENING, { files: plainFiles(files), args });
}

/** Whether `javaToScript` made it. */
export function isJavaProgram(script: string): boolean {
  return script.startsWith(`${OPENING}\0`);
}

export function javaProgramOf(script: string): JavaProgram {
  return unpackScript<JavaProgram>(OPENING, script)!;
}
