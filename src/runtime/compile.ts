import { OptionError } from "../api/option-error.ts";
import type { Evaluation, Leftovers } from "../engine/context.ts";
import { PlanError } from "../engine/plan.ts";
import type { EndedJob, RunSettings } from "../engine/settings.ts";
import { remembered } from "../formats/remembered.ts";
import { type LineMap, SCRIPT_URL, scriptLineIn } from "../messages/script-line.ts";
import type { ClassRegistry } from "../types/inference/class-registry.ts";
import type { ArithmeticChecks } from "./arithmetic-checks.ts";
import { instrumentScript } from "./instrument-script.ts";
import { linkFiles } from "./link-files.ts";
import { loadScript } from "./load-script.ts";
import { isSqlScript } from "./sql-script.ts";
import { type ParseError, syntaxError } from "./syntax-error.ts";
import { typescriptFilesOf } from "./typescript-files.ts";

/** What the script sees in place of the globals of the same names. */
export interface ScriptScope {
  require(name: string): unknown;
  exports: object;
  setTimeout(): never;
  setInterval(): never;
  performance: { now(): number };
  __registerClass(declared: { prototype: object }, place: number): void;
  __variable(name: string, get: () => unknown): void;
  __rounds: number;
  __checkLoops(): number;
  __checks: ArithmeticChecks;
}

/** Finds an error's place in a script, and its text. */
export type ErrorPlaces = Pick<Evaluation, "lineOf" | "spanOf" | "describe">;

export interface CompiledScript {
  (scope: ScriptScope, host: ScriptHost): Promise<void>;
  readonly language: "typescript" | "sql" | "java";
  readonly places: ErrorPlaces;
  readonly lineMap?: LineMap;
}

/** Services for the code that a compiler generates. The user's script cannot see them. */
export interface ScriptHost {
  classes: ClassRegistry;
  /** The latest job whose `execute()` has returned. */
  endedJob: EndedJob | undefined;
  files?: RunSettings["files"];
  /** A script that sets this continues after its job has ended. It returns the data that a subtask keeps for that. */
  keptPastJob?(): unknown;
  /** Set by a script whose variables survive a failed attempt. */
  leftovers?: Leftovers;
  /** Called just before `execute()` returns. */
  onJobEnd?(): void;
}

/** The last script is kept, since a drag reruns the same code on other rows. */
const compilePlain = remembered((source: string) => compile(source, false), 1);
const compileGuarded = remembered((source: string) => compile(source, true), 1);

/** Turns TypeScript into a function that evaluates it afresh at each call. Lines keep their numbers. */
export function compileScript(source: string, guardsLoops = false): CompiledScript {
  return guardsLoops ? compileGuarded(source) : compilePlain(source);
}

function compile(source: string, guardsLoops: boolean): CompiledScript {
  try {
    const scope =
      "{ require, exports, setTimeout, setInterval, performance, __registerClass, __variable, __rounds, __checkLoops, __checks }";
    const body = instrumentScript(linkFiles(typescriptFilesOf(source)), guardsLoops);
    const script = loadScript(`(${scope}) => (async () => {${body}\n})()`) as (scope: ScriptScope) => Promise<void>;
    const language = isSqlScript(source) ? "sql" : "typescript";
    return Object.assign(script, { language, places: language === "sql" ? PLAN_PLACES : SCRIPT_PLACES } as const);
  } catch (error) {
    throw error instanceof PlanError ? error : syntaxError(error as ParseError);
  }
}

/**
 * Matches the stack frames in which the engine passes a record on. The frames after them belong to the upstream
 * operator.
 */
const HANDOVER = /[. ](receive|pickChannel) [[(]|^(receive|pickChannel)@/;

/** A stack is written out when it is first read, which throws if the script gave the error a message that is not text. */
function stackOf(error: Error): string {
  try {
    return String(error.stack);
  } catch {
    return "";
  }
}

/** Returns an error's stack without the frames of the upstream operators. */
export function ownStackOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  const frames = stackOf(error).split("\n");
  const end = frames.findIndex((frame) => HANDOVER.test(frame) && !frame.includes(SCRIPT_URL));
  return frames.slice(0, end < 0 ? undefined : end).join("\n");
}

/** The innermost line of the script on an error's stack. */
export function scriptLineOf(error: unknown, map?: LineMap): number | undefined {
  if (error instanceof OptionError && error.line !== undefined) return error.line;
  if (error instanceof PlanError && (!error.span || error.span.within)) return error.line;
  return scriptLineIn(ownStackOf(error), map);
}

const SCRIPT_PLACES: ErrorPlaces = { lineOf: (error) => scriptLineOf(error) };

/** Reads an error's place from the error itself. This serves SQL, and compile errors in any language. */
export const PLAN_PLACES: ErrorPlaces = {
  lineOf: (error) => (error instanceof PlanError || error instanceof OptionError ? error.line : undefined),
  spanOf: (error) => (error instanceof PlanError ? error.span : undefined),
};
