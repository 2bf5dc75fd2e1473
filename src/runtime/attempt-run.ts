import { type Extent, RunClock } from "../engine/clock.ts";
import { sourceRecordBehind } from "../engine/failure-origin.ts";
import type { Failure } from "../engine/outcome.ts";
import { AttemptMonitor, type AttemptRequest, type Release } from "../engine/recovery/attempt-monitor.ts";
import type { AttemptResult } from "../engine/recovery/supervisor.ts";
import { AFTER_ALL, earlier } from "../trace/stamp.ts";
import type { Deployment } from "./deployment.ts";
import type { Following } from "./following.ts";
import type { Piping } from "./piping.ts";
import type { Conclusion } from "./protocol.ts";

/** The live inputs and callbacks of an attempt. */
export interface AttemptHooks {
  piping: Piping;
  following: Following | undefined;
  /** Receives the attempt's output. The attempt waits for the returned promise. */
  deliver(release: Release, hasFailed: boolean): Promise<void> | void;
  onProgress?(clock: RunClock, reached: number): void;
}

/** Runs one attempt on a job's workers, a slice at a time. */
export async function runAttempt(
  deployment: Deployment,
  request: AttemptRequest,
  { piping, following, deliver, onProgress }: AttemptHooks,
): Promise<AttemptResult & { conclusions: Conclusion[] }> {
  const { workers, job, settings } = deployment;
  const prepared = await deployment.prepare(request.plan);
  const [unprepared] = prepared.flatMap(({ failures }) => failures);
  if (unprepared) return { failure: unprepared, conclusions: [] };

  await piping.begin();
  const extents = (): Extent[] => [...prepared.flatMap((answer) => answer.extents), ...piping.extents];
  const clock = (): RunClock => new RunClock(extents(), job, settings.wait, request.plan);
  const monitor = new AttemptMonitor(request, workers.length, clock(), settings.trace);
  const { sequencer } = monitor;
  const { start } = clock();
  const reached = workers.map(() => start);
  let endlessLoop: Failure | undefined;
  await Promise.all(
    workers.map(async (worker, index) => {
      for (let isDone = false; !isDone && !endlessLoop;) {
        const arrivals = [
          ...(following?.arrivalsFor(index, reached[index]!) ?? []),
          ...piping.linesFor(index, reached[index]!),
        ];
        const cuts = [sequencer.cut, request.haltAfter, following?.halt, piping.halt].filter(
          (cut) => cut !== undefined,
        );
        const slice = await worker.advance(
          extents(),
          cuts.length > 0 ? cuts.reduce(earlier, AFTER_ALL) : undefined,
          arrivals,
        );
        if ((endlessLoop ??= slice.endlessLoop)) return;
        await deliver(monitor.accept(index, slice), sequencer.failure !== undefined);
        piping.forgetBefore(monitor.settled.ms);
        isDone = slice.isDone;
        const now = clock();
        reached[index] = Math.min(now.stop, Math.max(start, slice.progress.ms));
        onProgress?.(now, Math.min(...reached));
      }
      piping.leave(index);
      following?.leave(index);
    }),
  );

  const culprit = endlessLoop ? undefined : sequencer.failure && sourceRecordBehind(sequencer.failure, job);
  const conclusions = await Promise.all(workers.map((worker) => worker.finish(culprit)));
  if (endlessLoop) return { failure: endlessLoop, conclusions };
  const { row, file } = conclusions.find(({ origin }) => origin)?.origin ?? sequencer.failure ?? {};
  return {
    failure: sequencer.failure && { ...sequencer.failure, row, file },
    monitor,
    clock: new RunClock([...extents(), ...monitor.extents], job, settings.wait, request.plan),
    logs: conclusions.flatMap(({ logs }) => logs),
    leftovers: conclusions.flatMap(({ leftovers }) => leftovers).sort((a, b) => a.task - b.task || a.index - b.index),
    wasAbandoned: piping.halt !== undefined,
    conclusions,
  };
}
