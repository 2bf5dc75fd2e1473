import "./library/index.ts";
import { PlanError } from "../engine/plan.ts";
import { remembered } from "../formats/remembered.ts";
import { javaCheckMessages } from "../messages/en/java-check.ts";
import { lineOffsets } from "../messages/file-lines.ts";
import type { LineMap } from "../messages/script-line.ts";
import {
  type CompiledScript,
  type ErrorPlaces,
  scriptLineOf,
  type ScriptHost,
  type ScriptScope,
} from "../runtime/compile.ts";
import type { JavaProgram } from "../runtime/java-script.ts";
import { loadScript } from "../runtime/load-script.ts";
import type { SourceFile } from "../runtime/source-files.ts";
import { CompileError } from "./check/program.ts";
import { checkProgram } from "./check/program.ts";
import type { Program } from "./check/tree.ts";
import type { EmittedProgram } from "./emit/output.ts";
import { emitProgram, type ProgramFactory } from "./emit/program.ts";
import { GENERIC_CONVERTERS } from "./library/flink/types/generic-type.ts";
import { stringArray } from "./runtime/array.ts";
import { asThrowable } from "./runtime/catching.ts";
import { beginEvaluation, type Compilation, keepAll } from "./runtime/evaluation.ts";
import { isInstance } from "./runtime/object.ts";
import { Exit } from "./runtime/output.ts";
import { describeException, framesOf } from "./runtime/stack-trace.ts";
import { rememberStatics, STATIC_LEFTOVERS, takeStaticsFromJob } from "./runtime/statics.ts";
import { loadParser } from "./syntax/index.ts";

/** The library's wrappers lie between the user's call and the engine's, and stack traces have to reach past them. */
const STACK_FRAMES = 50;

/** The last program is kept, since a drag reruns the same code on other rows. */
const compileOnce = remembered((key: string) => compile(...(JSON.parse(key) as [JavaProgram, boolean])), 1);

export async function compileJava(program: JavaProgram, guardsLoops: boolean): Promise<CompiledScript> {
  await loadParser();
  Error.stackTraceLimit = STACK_FRAMES;
  return compileOnce(JSON.stringify([program, guardsLoops]));
}

function check(files: readonly SourceFile[]): Program {
  try {
    return checkProgram(files);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const span = { ...error.span, line: lineOffsets(files)[error.file]! + error.span.line };
    throw Object.assign(new PlanError(error.coded, span.line), { span });
  }
}

function load(program: Program, guardsLoops: boolean): EmittedProgram & { defineClasses: ProgramFactory } {
  try {
    const emitted = emitProgram(program, guardsLoops);
    return { ...emitted, defineClasses: loadScript(emitted.code) as ProgramFactory };
  } catch (error) {
    // Some browsers give a worker so small a stack that code within the parser's limits can fill it.
    if (!isInstance(asThrowable(error) ?? null, "java.lang.StackOverflowError")) throw error;
    throw new PlanError(javaCheckMessages.tooComplex(), 1);
  }
}

function compile({ files, args }: JavaProgram, guardsLoops: boolean): CompiledScript {
  const program = check(files);
  const { defineClasses, references, sites } = load(program, guardsLoops);
  const compilation: Compilation = {
    files,
    table: program.table,
    sites,
    packer: GENERIC_CONVERTERS,
  };
  const lineMap: LineMap = (line) => sites[line]?.line;

  async function run({ __checkLoops: checkLoops }: ScriptScope, host: ScriptHost): Promise<void> {
    const { userClasses } = beginEvaluation(compilation, host, checkLoops);
    host.keptPastJob = keepAll;
    host.leftovers = STATIC_LEFTOVERS;
    host.onJobEnd = takeStaticsFromJob;
    try {
      defineClasses(references, checkLoops)(stringArray([...args]));
    } catch (error) {
      if (!(error instanceof Exit && error.status === 0)) throw error;
    } finally {
      for (const each of userClasses.values()) rememberStatics(each);
    }
  }
  return Object.assign(run, { language: "java", lineMap, places: placesIn(compilation, lineMap) } as const);
}

function placesIn(compilation: Compilation, lineMap: LineMap): ErrorPlaces {
  return {
    lineOf(error) {
      const thrown = asThrowable(error);
      return (thrown && framesOf(thrown, compilation)[0]?.line) ?? scriptLineOf(error, lineMap);
    },
    describe(error) {
      const thrown = asThrowable(error);
      return thrown && describeException(thrown, compilation);
    },
  };
}
