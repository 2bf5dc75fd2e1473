import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import type { Graph } from "./graph.ts";

/** What `execute()` hands a graph to. The API itself runs nothing. */
export interface Executor {
  /** Overrides the default parallelism that the job sets. */
  readonly parallelism?: number;
  /** Returns the records that reached the `executeAndCollect` sink, stopping once there are `limit` of them. */
  execute(graph: Graph, limit: number): unknown[];
  /** Starts a job, after which the script goes on. */
  submit(graph: Graph): void;
  /** Runs a job unseen, and returns the first texts that reach its collecting sink. Repeats may be left out. */
  sample(graph: Graph, limit: number): string[];
  /** Notifies the executor that an operator has been added to a graph. */
  noteOperator?(): void;
}

let current: Executor | undefined;

export function setExecutor(executor: Executor | undefined): Executor | undefined {
  const previous = current;
  current = executor;
  return previous;
}

export function currentExecutor(): Executor {
  if (!current) throw new CodedError(apiMessages.alreadyRunning());
  return current;
}

export function imposedParallelism(): number | undefined {
  return current?.parallelism;
}
