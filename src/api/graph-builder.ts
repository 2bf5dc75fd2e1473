import { MOST_KEY_GROUPS } from "../binary/key-groups.ts";
import { StrayCells } from "../formats/stray-cells.ts";
import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import { TimeCharacteristic } from "../time/characteristic.ts";
import { quote } from "../types/text/show.ts";
import { currentExecutor, imposedParallelism } from "./executor.ts";
import type { Graph, GraphInput, GraphNode, IgnoredSetting, JobConfig, OperatorSpec } from "./graph.ts";
import { RestartSettings } from "./recovery-options.ts";

export const DEFAULT_WATERMARK_INTERVAL = 200;

/** Each subtask evaluates the script for itself, and an exchange has a channel for every pair of them. */
export const MOST_SUBTASKS = 128;

/** Collects the operators and settings of one environment. */
export class GraphBuilder {
  readonly config: JobConfig = {
    pace: "1s",
    parameters: new Map(),
    parallelism: undefined,
    maxParallelism: undefined,
    watermarkInterval: DEFAULT_WATERMARK_INTERVAL,
    timeCharacteristic: TimeCharacteristic.EventTime,
    objectReuse: false,
    genericTypes: true,
    chaining: true,
    checkpointInterval: 0,
    restartRule: undefined,
  };
  readonly restarts = new RestartSettings();
  readonly strayCells = new StrayCells();
  private readonly nodes: GraphNode[] = [];
  private readonly ignoredSettings: IgnoredSetting[] = [];
  /** The operators added since the last `execute()`. As in Flink, those and their inputs make the next job. */
  private pending = new Set<GraphNode>();
  private hasSubmitted = false;
  private isAutomatic = false;

  add(name: string, spec: OperatorSpec, inputs: readonly GraphInput[], canBeParallel = true): GraphNode {
    // This throws if a job is already running.
    currentExecutor().noteOperator?.();
    const node: GraphNode = {
      spec,
      inputs,
      name,
      line: callerLine(),
      parallelism: canBeParallel ? this.defaultParallelism() : 1,
      canBeParallel,
      chaining: "always",
      settingLines: {},
    };
    this.nodes.push(node);
    for (const { taps } of inputs) for (const tap of taps) tap.node.isRead ||= tap.sideOutput === undefined;
    if (inputs.length > 0) this.pending.add(node);
    return node;
  }

  /**
   * The parallelism of operators that set none. A job that is resumed at another parallelism uses that, whatever its
   * code asks for.
   */
  defaultParallelism(asked = this.config.parallelism): number | undefined {
    return imposedParallelism() ?? asked;
  }

  ignore(setting: string, line = callerLine()): void {
    if (this.ignoredSettings.some((known) => known.setting === setting)) return;
    this.ignoredSettings.push({ setting, line });
  }

  setRuntimeMode(mode: string): void {
    if (mode !== "STREAMING" && mode !== "AUTOMATIC") throw new CodedError(apiMessages.unsupportedMode(mode));
    this.isAutomatic = mode === "AUTOMATIC";
  }

  requireSameEnvironment(other: GraphBuilder | undefined, caller: string): void {
    if (!other) throw new CodedError(apiMessages.notAStream(caller));
    if (other !== this) throw new CodedError(apiMessages.twoEnvironments(caller));
  }

  execute(limit = Infinity): unknown[] {
    if (this.pending.size === 0) {
      throw new CodedError(this.hasSubmitted ? apiMessages.alreadySubmitted() : apiMessages.noOperators());
    }
    return currentExecutor().execute(this.takeGraph(), limit);
  }

  /** Starts the operators that `build` adds as a job of their own. */
  submit(build: () => void): void {
    this.hasSubmitted = true;
    currentExecutor().submit(this.graphOf(build));
  }

  /** The first texts that reach the collecting sink that `build` adds. */
  sample(build: () => void, limit: number): string[] {
    return currentExecutor().sample(this.graphOf(build), limit);
  }

  /** Keeps the operators that `action` adds apart from those that wait for the next `execute()`. */
  apart<T>(action: () => T): T {
    const waiting = this.pending;
    this.pending = new Set();
    try {
      return action();
    } finally {
      this.pending = waiting;
    }
  }

  private graphOf(build: () => void): Graph {
    return this.apart(() => {
      build();
      return this.takeGraph();
    });
  }

  private takeGraph(): Graph {
    const used = new Set(this.pending);
    this.pending.clear();
    for (const node of used) for (const { taps } of node.inputs) for (const tap of taps) used.add(tap.node);
    const nodes = this.nodes.filter((node) => used.has(node));
    if (this.isAutomatic && !nodes.some(isUnbounded)) throw new CodedError(apiMessages.automaticBatch());
    const { config, ignoredSettings, strayCells } = this;
    config.restartRule = this.restarts.rule;
    return { nodes, config, ignoredSettings, strayCells };
  }
}

/** Flink treats a socket and a source function as unbounded, whether or not they end. A generator has a strategy. */
function isUnbounded({ spec }: GraphNode): boolean {
  if (spec.kind !== "source") return false;
  const { origin, options, strategy } = spec;
  const isFunction = origin.kind === "function" && !strategy && !origin.followsPace;
  return (
    isFunction ||
    origin.kind === "socket" ||
    options.bounded === false ||
    (origin.kind === "table" && origin.isEndless === true)
  );
}

export function checkParallelism(parallelism: number): number {
  if (Number.isInteger(parallelism) && parallelism >= 1 && parallelism <= MOST_SUBTASKS) return parallelism;
  throw new CodedError(apiMessages.badParallelism(MOST_SUBTASKS, quote(parallelism)));
}

export function checkMaxParallelism(maxParallelism: number): number {
  if (Number.isInteger(maxParallelism) && maxParallelism >= 1 && maxParallelism <= MOST_KEY_GROUPS) {
    return maxParallelism;
  }
  throw new CodedError(apiMessages.badMaxParallelism(MOST_KEY_GROUPS, quote(maxParallelism)));
}

export function setNodeParallelism(node: GraphNode, parallelism: number): void {
  if (checkParallelism(parallelism) > 1 && !node.canBeParallel) {
    throw new CodedError(apiMessages.notParallel(node.name));
  }
  node.parallelism = parallelism;
  node.settingLines.parallelism = callerLine();
}

export function setNodeUid(node: GraphNode, uid: string): void {
  node.uid = String(uid);
  node.settingLines.uid = callerLine();
}
