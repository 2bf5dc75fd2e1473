import { transform } from "sucrase";
import type { Evaluation } from "../engine/context.ts";
import { PlanError } from "../engine/plan.ts";
import { remembered } from "../formats/remembered.ts";
import { scriptLineIn } from "../messages/script-line.ts";
import type { Span } from "../messages/span.ts";
import type { ArithmeticChecks } from "./arithmetic-checks.ts";
import { instrumentScript } from "./instrument-script.ts";
import { loadScript } from "./load-script.ts";
import { isSqlScript } from "./sql-script.ts";
import { type ParseError, syntaxError } from "./syntax-error.ts";

/** What the script sees in place of the globals of the same names. */
export interface ScriptScope {
  require(name: string): unknown;
  exports: object;
  setTimeout(): never;
  setInterval(): never;
  performance: { now(): number };
  __registerClass(declared: { prototype: object }, place: number): void;
  __rounds: number;
  __checkLoops(): number;
  __checks: ArithmeticChecks;
}

export interface CompiledScript {
  (scope: ScriptScope): Promise<void>;
  readonly isSql: boolean;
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
    const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
    const scope =
      "{ require, exports, setTimeout, setInterval, performance, __registerClass, __rounds, __checkLoops, __checks }";
    const body = instrumentScript(code.replace(/^#!.*/, ""), guardsLoops);
    const script = loadScript(`(${scope}) => (async () => {${body}\n})()`) as CompiledScript;
    return Object.assign(script, { isSql: isSqlScript(source) });
  } catch (error) {
    throw syntaxError(error as ParseError);
  }
}

/** The frames at which the engine's steps hand a record over. Those beyond belong to the operator upstream. */
const HANDOVER = /[. ](receive|pickChannel) [[(]|^(receive|pickChannel)@/;

/** A stack is written out when it is first read, which throws if the script gave the error a message that is not text. */
function stackOf(error: Error): string {
  try {
    return String(error.stack);
  } catch {
    return "";
  }
}

/** The innermost line of the script on an error's stack, short of the operator upstream that passed the record on. */
export function scriptLineOf(error: unknown): number | undefined {
  if (error instanceof PlanError && (!error.span || error.span.within)) return error.line;
  if (!(error instanceof Error)) return undefined;
  for (const frame of stackOf(error).split("\n")) {
    const line = scriptLineIn(frame);
    if (line !== undefined) return line;
    if (HANDOVER.test(frame)) break;
  }
  return undefined;
}

/** How the place of an error is found in a script. */
export function placesIn(isSql: boolean): Pick<Evaluation, "lineOf" | "spanOf"> {
  if (!isSql) return { lineOf: scriptLineOf };
  return {
    lineOf: (error): number | undefined => (error instanceof PlanError ? error.line : undefined),
    spanOf: (error): Span | undefined => (error instanceof PlanError ? error.span : undefined),
  };
}
