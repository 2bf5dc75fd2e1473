import { setExecutor } from "../api/executor.ts";
import type { Graph } from "../api/graph.ts";
import { GraphBuilder } from "../api/graph-builder.ts";
import { genericValue } from "../binary/generic-bytes.ts";
import type { Evaluation } from "../engine/context.ts";
import { seededRandom } from "../engine/random.ts";
import { type LogLine, SCRIPT } from "../engine/outcome.ts";
import { type Plan, planJob } from "../engine/plan.ts";
import { BURST_LIMIT, endlessOutputError, type RunSettings } from "../engine/settings.ts";
import { TaggedUnion } from "../functions/tagged-union.ts";
import * as library from "../library.ts";
import { limitMessages } from "../messages/en/limits.ts";
import { scriptMessages } from "../messages/en/script.ts";
import { CodedError } from "../messages/message.ts";
import { setLineMap } from "../messages/script-line.ts";
import { AFTER_ALL, BEFORE_ALL } from "../trace/stamp.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { quote } from "../types/text/show.ts";
import { enterAmbient, virtualNow } from "./ambient.ts";
import { ArithmeticChecks } from "./arithmetic-checks.ts";
import { type CompiledScript, type ScriptHost, type ScriptScope } from "./compile.ts";
import { LoopGuard } from "./loop-guard.ts";
import { SQL_MODULE } from "./sql-script.ts";

export type TableLibrary = typeof import("../table-library.ts");

/** Thrown by `execute()` to stop the script, whose remainder would run once for every subtask. */
const EXECUTED = Symbol("execute() was called");

/** The limit on a script's jobs. The script is evaluated from its start again for each of them. */
const MOST_JOBS = 100;

const missingExports = new Proxy<Record<string | symbol, unknown>>(
  {},
  {
    get(inherited, name) {
      if (name in inherited || typeof name === "symbol" || name === "then") return inherited[name];
      throw new CodedError(scriptMessages.noExport(name));
    },
  },
);

/** What a script may import, by name. */
type Modules = Map<string, object>;

/** A script reads an export from its module at each use, which would be slow through a proxy. */
function moduleOf(exports: object): object {
  return Object.setPrototypeOf({ ...exports, __esModule: true }, missingExports);
}

const BASE_MODULES: Modules = new Map([["tidemark", moduleOf(library)]]);

function modulesWith({ default: runSqlScript, ...tableExports }: TableLibrary, isSql: boolean): Modules {
  return isSql
    ? new Map([[SQL_MODULE, moduleOf({ default: runSqlScript })]])
    : new Map([["tidemark", moduleOf({ ...library, ...tableExports })]]);
}

/** Runs a script as far as `execute()`, and returns its graph. What it logs is added to `logs`. */
export async function evaluateScript(
  script: CompiledScript,
  loops = new LoopGuard(),
  logs: LogLine[] = [],
  tables?: TableLibrary,
  {
    samples = [],
    endedJobs = [],
    files,
    parallelism,
  }: Pick<RunSettings, "samples" | "endedJobs" | "files" | "parallelism"> = {},
): Promise<Evaluation> {
  const classes = libraryClasses();
  const checks = new ArithmeticChecks();
  const getters: [name: string, get: () => unknown][] = [];
  let hasOperators = false;
  let isWaitingForJob = false;
  let plan: Plan | undefined;
  let failure: { error: unknown } | undefined;

  // The jobs that SQL starts wait for the script to end or to call `execute()`, and then all run as one.
  const submitted: Graph[] = [];
  const unusedSamples = [...samples];
  const jobsToPass = [...endedJobs];
  const host: ScriptHost = { classes, files, endedJob: undefined };
  function settle(graphs: readonly Graph[], limit: number): Plan {
    plan ??= planJob({ ...graphs.at(-1)!, nodes: [...new Set(graphs.flatMap(({ nodes }) => nodes))] }, limit);
    checks.strayCells = plan.graph.strayCells;
    return plan;
  }
  const outerExecutor = setExecutor({
    parallelism,
    execute(graph, limit) {
      if (jobsToPass.length > 0) {
        submitted.length = 0;
        host.endedJob = jobsToPass.shift()!;
        host.onJobEnd?.();
        return host.endedJob.collected.map((bytes) => genericValue(bytes, classes));
      }
      if (endedJobs.length === MOST_JOBS) throw new CodedError(scriptMessages.tooManyJobs(MOST_JOBS));
      settle([...submitted, graph], limit);
      isWaitingForJob = true;
      throw EXECUTED;
    },
    noteOperator: () => void (hasOperators = true),
    submit: (graph) => void submitted.push(graph),
    sample(graph, limit) {
      if (unusedSamples.length > 0) return [...unusedSamples.shift()!];
      if (!plan) settle([graph], limit).job.isSample = true;
      throw EXECUTED;
    },
  });
  const leave = enterAmbient({
    evaluation: { classes },
    currentTime: () => host.endedJob?.endTime ?? 0,
    random: seededRandom(0),
    log(level, text, details) {
      if (logs.length >= BURST_LIMIT) throw endlessOutputError(limitMessages.logLines());
      const stamp = host.endedJob ? AFTER_ALL : BEFORE_ALL;
      // What comes before an ended job was logged by an earlier evaluation.
      if (!plan && jobsToPass.length === 0)
        logs.push({ kind: "log", ...stamp, operator: SCRIPT, subtask: 0, level, text, ...details });
    },
  });
  loops.beginStretch();
  const modules = tables ? modulesWith(tables, script.language === "sql") : BASE_MODULES;
  setLineMap(script.lineMap);
  const scope = {
    ...scopeFor(modules, classes, checks, loops),
    __variable: (name: string, get: () => unknown) => void getters.push([name, get]),
  };
  script(scope, host).catch((error: unknown) => (failure = { error }));
  // A script has no timers and no I/O, so whatever it awaits has settled by the next task, or never will.
  if (!plan) await new Promise((resolve) => setTimeout(resolve));
  leave();
  setExecutor(outerExecutor);

  if (loops.error) throw loops.error;
  if (submitted.length > 0 && !failure) settle(submitted, Infinity);
  if (script.language === "java" && hasOperators && !plan && !failure && !host.endedJob) {
    // Flink runs nothing and says nothing, which is seldom what was meant.
    const coded = scriptMessages.neverExecuted();
    logs.push({ kind: "log", ...BEFORE_ALL, operator: SCRIPT, subtask: 0, level: "warn", text: coded.text, coded });
  }
  if (script.language !== "typescript" && !failure) plan ??= emptyPlan();
  const keptPastJob = isWaitingForJob ? host.keptPastJob : undefined;
  const variables = (): [string, unknown][] => getters.flatMap(valueOfVariable);
  const { leftovers } = host;
  if (plan)
    return { plan, classes, isShared: false, claimed: new Set(), ...script.places, variables, keptPastJob, leftovers };
  throw failure ? failure.error : new CodedError(scriptMessages.neverExecuted());
}

/** A variable that is declared after `execute()` has no value. */
function valueOfVariable([name, get]: [string, () => unknown]): [string, unknown][] {
  try {
    return [[name, get()]];
  } catch {
    return [];
  }
}

/** SQL that only explains or describes, and Java that only prints, give a job without operators. */
function emptyPlan(): Plan {
  const { config, strayCells } = new GraphBuilder();
  return planJob({ nodes: [], config, ignoredSettings: [], strayCells }, Infinity);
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

function scopeFor(
  modules: Modules,
  classes: ClassRegistry,
  checks: ArithmeticChecks,
  loops: LoopGuard,
): Omit<ScriptScope, "__variable"> {
  const refuseTimer = (): never => {
    throw new CodedError(scriptMessages.noRealClock());
  };
  return {
    require(name) {
      if (modules.has(name)) return modules.get(name);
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
