import { scriptOf } from "../../languages/languages.ts";
import { runnerMessages } from "../../messages/en/runner.ts";
import type { RunResult, TracedRun } from "../../runner/run-result.ts";
import { createRunner, failureOf, type Runner, type WorkerPool } from "../../runner/runner.ts";
import { inSlices } from "../../runner/time-slicing.ts";
import type { Work } from "../../trace/work.ts";
import { hasSameCode, hasSameContents, type WorkspaceDocument } from "../store/document.ts";
import { currentDocument, isRunning } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import type { PageStore } from "../store/store.ts";
import type { CrashGuard } from "./crash-guard.ts";

const TYPING_PAUSE_MILLIS = 200;
/** A run that ends within this is waited for. Replacing its workers would take longer, and a drag would show nothing. */
const GRACE_MILLIS = 400;
/** The workers' share of the progress bar. The rest is for preparing the views. */
const RUNNING_SHARE = 0.6;
/** Each step of the progress bar is a frame to draw, which on few cores takes time from the workers. */
const PROGRESS_STEP_MILLIS = 250;
/** How long another tab gets to say that it is alive, before its mark is shown as a crash. */
const ANSWER_MILLIS = 1500;
/** Chromium keeps a stopped worker running for about 2 s, in which it can still crash the tab. */
const WORKER_AFTERLIFE_MILLIS = 3000;

/** Computes ahead what the views will need of a run. */
export type PrepareRun = (run: TracedRun, onProgress: (share: number) => void) => Work;

type Timer = ReturnType<typeof setTimeout>;

/** Runs the current document whenever the store asks for a run, and hands the store what comes of it. */
export class RunScheduler {
  private readonly runner: Runner;
  private prepare: PrepareRun | undefined = undefined;
  private nextRun: Timer | undefined = undefined;
  private nextCompile: Timer | undefined = undefined;
  private unmarking: Timer | undefined = undefined;
  private latestRequest = 0;
  private underWay: Promise<unknown> = Promise.resolve();
  /** Gives up on the run that started last. */
  private wanted = new AbortController();

  constructor(
    private readonly store: PageStore,
    private readonly pool: WorkerPool,
    private readonly crashGuard: CrashGuard,
  ) {
    this.runner = createRunner(pool);
  }

  start(prepare?: PrepareRun): void {
    this.prepare = prepare;
    this.store.subscribe((state, previous) => this.follow(state, previous));
    this.runUnlessCrashed();
  }

  private follow(state: PageState, previous: PageState): void {
    const [document, old] = [currentDocument(state), currentDocument(previous)];
    if (document.id !== old.id || document.language !== old.language) {
      this.wanted.abort();
      this.runUnlessCrashed();
    } else if (state.run.status.kind === "paused") {
      if (isRunning(previous)) this.stop();
    } else if (isRunning(state) && !(isRunning(previous) && hasSameContents(document, old))) {
      if (hasSameCode(document, old)) return this.schedule(0);
      this.schedule(TYPING_PAUSE_MILLIS);
      // Half-typed code must not run, but the workers can compile it while they wait.
      clearTimeout(this.nextCompile);
      this.nextCompile = setTimeout(() => void this.compileAhead(document), TYPING_PAUSE_MILLIS / 2);
    }
  }

  private async compileAhead(document: WorkspaceDocument): Promise<void> {
    this.pool.compileAhead?.(await scriptOf(document));
  }

  private runUnlessCrashed(): void {
    const { actions, getState } = this.store;
    const document = currentDocument(getState());
    const suspicion = this.crashGuard.suspicionOf(document, () => {
      const { status } = getState().run;
      if (status.kind === "paused" && status.reason !== "cancelled") actions.requestRun();
      else if (this.latestRequest === request) this.schedule(0);
    });
    if (suspicion) this.schedule(suspicion === "crashed" ? ANSWER_MILLIS : 0, () => actions.pauseRun(suspicion));
    else this.schedule(0);
    const request = this.latestRequest;
  }

  private schedule(delay: number, start?: () => void): void {
    const request = ++this.latestRequest;
    clearTimeout(this.nextRun);
    // A timer would fire only after the frame in which a drag moved, and the workers can be busy during that.
    if (delay === 0 && !start) void this.run(request);
    else this.nextRun = setTimeout(start ?? (() => void this.run(request)), delay);
  }

  private stop(): void {
    this.latestRequest++;
    clearTimeout(this.nextRun);
    this.pool.close();
    this.wanted.abort();
    this.unmarkAfter(WORKER_AFTERLIFE_MILLIS);
  }

  private unmarkAfter(delay: number): void {
    clearTimeout(this.unmarking);
    this.unmarking = setTimeout(() => this.crashGuard.clear(), delay);
  }

  private async run(request: number): Promise<void> {
    await this.underWay;
    const { actions, getState } = this.store;
    if (request !== this.latestRequest || !isRunning(getState())) return;
    const document = currentDocument(getState());
    this.wanted.abort();
    const { signal } = (this.wanted = new AbortController());
    clearTimeout(this.unmarking);
    this.crashGuard.markRunning(document);
    const running = this.runAndPrepare(document, () => request === this.latestRequest, signal);
    this.underWay = Promise.race([running, new Promise((resolve) => setTimeout(resolve, GRACE_MILLIS))]);
    const result = await running;
    if (signal.aborted) return;
    try {
      actions.receiveRun(result);
    } catch {
      actions.receiveRun(broken(result));
    }
    // Drawing counts as part of the run, since it too can use up the tab's memory.
    this.unmarkAfter(result.kind === "failed" ? WORKER_AFTERLIFE_MILLIS : 0);
  }

  private async runAndPrepare(
    document: WorkspaceDocument,
    isLatest: () => boolean,
    signal: AbortSignal,
  ): Promise<RunResult> {
    let shownAt = performance.now();
    const onProgress = (progress: number): void => {
      if (!isLatest() || performance.now() - shownAt < PROGRESS_STEP_MILLIS) return;
      shownAt = performance.now();
      this.store.actions.reportProgress(progress);
    };
    const result = await this.runner(document, { onProgress: (share) => onProgress(share * RUNNING_SHARE) });
    if (result.kind === "failed" && result.failure.isPastTraceLimit && !signal.aborted)
      return this.runner(document, { isTraced: false, onProgress });
    if (result.kind !== "traced" || !this.prepare) return result;
    const preparing = this.prepare(result, (share) => onProgress(RUNNING_SHARE + share * (1 - RUNNING_SHARE)));
    return inSlices(preparing, signal).then(
      () => result,
      () => broken(result),
    );
  }
}

/** A trace that makes no sense fails the run, and not the drawing. */
function broken({ contents, logs, job }: RunResult): RunResult {
  return { kind: "failed", contents, logs, job, failure: failureOf(runnerMessages.broken()) };
}
