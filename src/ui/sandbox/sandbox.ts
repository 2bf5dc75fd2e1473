import { runnerMessages } from "../../messages/en/runner.ts";
import { CodedError } from "../../messages/message.ts";
import { LIMITS } from "../../runner/limits.ts";
import type { WorkerPool } from "../../runner/runner.ts";
import { type RunOutcome, type RunRequest, runScript } from "../../runtime/coordinator.ts";
import { isJavaProgram } from "../../runtime/java-script.ts";
import type { Description, WorkerApi } from "../../runtime/protocol.ts";
import { needsTables } from "../../runtime/sql-script.ts";
import { type Bundle, BUNDLES, openSandboxFrame, type SandboxFrame } from "./frame.ts";
import { watched, withTimeout } from "./watchdog.ts";

const WORKER_COUNT = Math.min(4, Math.max(2, navigator.hardwareConcurrency));

/**
 * Runs one script at a time, on workers without network or storage. It replaces them if a run hangs or is abandoned.
 */
export class Sandbox implements WorkerPool {
  private frame: SandboxFrame | undefined = undefined;
  private underWay: AbortController | undefined = undefined;
  private described: { source: string; description: Description } | undefined = undefined;

  async run(request: RunRequest, timeoutMillis: number): Promise<RunOutcome> {
    const bundle = bundleFor(request.source);
    if (this.underWay || !this.hasWorkersOf(bundle)) this.close();
    const { signal } = (this.underWay = new AbortController());
    const { workers, started } = (this.frame ??= openSandboxFrame(WORKER_COUNT, bundle));
    try {
      await withTimeout(LIMITS.startMillis, started, signal, () => new CodedError(runnerMessages.noWorkers()));
      // The others compile Java while the first worker describes the job.
      if (isJavaProgram(request.source)) compileOn(workers.slice(1), request.source);
      const outcome = await runScript(
        workers.map((worker) => this.describingOnce(watched(worker, timeoutMillis, signal))),
        request,
      );
      if (!signal.aborted) this.underWay = undefined;
      return outcome;
    } catch (error) {
      if (!signal.aborted) this.close();
      throw error;
    }
  }

  compileAhead(source: string): void {
    if (this.underWay || !this.hasWorkersOf(bundleFor(source))) return;
    compileOn(this.frame!.workers, source);
  }

  close(): void {
    this.underWay?.abort();
    this.frame?.remove();
    this.underWay = this.frame = this.described = undefined;
  }

  private hasWorkersOf(bundle: Bundle): boolean {
    return this.frame !== undefined && BUNDLES.indexOf(this.frame.bundle) >= BUNDLES.indexOf(bundle);
  }

  /**
   * Caches the job's description, since a drag reruns the same code on other rows. The workers check that the job is
   * the same.
   */
  private describingOnce(worker: WorkerApi): WorkerApi {
    return {
      ...worker,
      describe: async (source, settings) => {
        const isFirstJob = !settings.endedJobs && !settings.files && !settings.savepoint;
        if (isFirstJob && this.described?.source === source) return this.described.description;
        // The worker caches only its latest evaluation, so the description that is cached here would no longer match
        // it.
        this.described = undefined;
        if (!isFirstJob) return worker.describe(source, settings);
        const description = await worker.describe(source, settings);
        // What a script builds from a sample depends on its rows too.
        if (description.job && !description.job.isSample && !settings.samples) this.described = { source, description };
        return description;
      },
    };
  }
}

function compileOn(workers: SandboxFrame["workers"], source: string): void {
  // The run reports a syntax error.
  for (const worker of workers) worker.compileAhead(source).catch(() => {});
}

function bundleFor(script: string): Bundle {
  if (isJavaProgram(script)) return "java";
  return needsTables(script) ? "tables" : "base";
}
