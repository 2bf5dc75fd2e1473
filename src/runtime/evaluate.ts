import { setExecutor } from "../api/executor.ts";
import type { Evaluation } from "../engine/context.ts";
import { seededRandom } from "../engine/random.ts";
import { type LogLine, SCRIPT } from "../engine/outcome.ts";
import { type Plan, planJob } from "../engine/plan.ts";
import { BURST_LIMIT, endlessOutputError } from "../engine/settings.ts";
import { TaggedUnion } from "../functions/tagged-union.ts";
import * as library from "../library.ts";
import { limitMessages } from "../messages/en/limits.ts";
import { scriptMessages } from "../messages/en/script.ts";
import { CodedError } from "../messages/message.ts";
import { BEFORE_ALL } from "../trace/stamp.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import { quote } from "../types/show.ts";
import { enterAmbient, virtualNow } from "./ambient.ts";
import { ArithmeticChecks } from "./arithmetic-checks.ts";
import { type CompiledScript, scriptLineOf, type ScriptScope } from "./compile.ts";
import { LoopGuard } from "./loop-guard.ts";

/** Thrown by `execute()` to stop the script, whose remainder would run once for every subtask. */
const EXECUTED = Symbol("execute() was called");

const missingExports = new Proxy<Record<string | symbol, unknown>>(
  {},
  {
    get(inherited, name) {
      if (name in inherited || typeof name === "symbol" || name === "then") return inherited[name];
      throw new CodedError(scriptMessages.noExport(name));
    },
  },
);

/** A script reads an export from this at each use, which would be slow through a proxy. */
const tidemark: object = Object.setPrototypeOf({ ...library, __esModule: true }, missingExports);

/** Runs a script as far as `execute()`, and returns its graph. What it logs is added to `logs`. */
export async function evaluateScript(
  script: CompiledScript,
  loops = new LoopGuard(),
  logs: LogLine[] = [],
): Promise<Evaluation> {
  const classes = libraryClasses();
  const checks = new ArithmeticChecks();
  let plan: Plan | undefined;
  let failure: { error: unknown } | undefined;

  const outerExecutor = setExecutor({
    execute(graph, limit) {
      plan ??= planJob(graph, limit);
      checks.strayCells = plan.graph.strayCells;
      throw EXECUTED;
    },
  });
  const leave = enterAmbient({
    currentTime: () => 0,
    random: seededRandom(0),
    log(level, text) {
      if (logs.length >= BURST_LIMIT) throw endlessOutputError(limitMessages.logLines());
      if (!plan) logs.push({ kind: "log", ...BEFORE_ALL, operator: SCRIPT, subtask: 0, level, text });
    },
  });
  loops.beginStretch();
  script(scopeFor(classes, checks, loops)).catch((error: unknown) => (failure = { error }));
  // A script has no timers and no I/O, so whatever it awaits has settled by the next task, or never will.
  if (!plan) await new Promise((resolve) => setTimeout(resolve));
  leave();
  setExecutor(outerExecutor);

  if (loops.error) throw loops.error;
  if (plan) return { plan, classes, isShared: false, claimed: new Set(), lineOf: scriptLineOf };
  throw failure ? failure.error : new CodedError(scriptMessages.neverExecuted());
}

function libraryClasses(): ClassRegistry {
  const classes = new ClassRegistry();
  classes.register(TaggedUnion.prototype, "tidemark");
  for (const exported of Object.values(library)) {
    if (typeof exported === "function" && exported.prototype)
      classes.register(exported.prototype as object, "tidemark");
  }
  return classes;
}

function scopeFor(classes: ClassRegistry, checks: ArithmeticChecks, loops: LoopGuard): ScriptScope {
  const refuseTimer = (): never => {
    throw new CodedError(scriptMessages.noRealClock());
  };
  return {
    require(name) {
      if (name === "tidemark") return tidemark;
      throw new CodedError(scriptMessages.foreignImport(quote(name)));
    },
    exports: {},
    setTimeout: refuseTimer,
    setInterval: refuseTimer,
    performance: { now: virtualNow },
    __registerClass: (declared, place) => void classes.register(declared.prototype, place),
    __rounds: 0,
    __checkLoops: loops.check,
    __checks: checks,
  };
}
