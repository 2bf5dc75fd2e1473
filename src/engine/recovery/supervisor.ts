import { recoveryMessages } from "../../messages/en/recovery.ts";
import type { Message } from "../../messages/message.ts";
import { describeInstant } from "../../time/duration.ts";
import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import { cutLog } from "../../trace/cut-log.ts";
import { eventCountOf, type TraceLog } from "../../trace/events.ts";
import type { JobDescription } from "../../trace/job.ts";
import type { Attempt, Interruption } from "../../trace/recovery.ts";
import { AFTER_ALL, LAST_RECORD_STEP, LAST_STEP, type Stamp } from "../../trace/stamp.ts";
import type { RunClock } from "../clock.ts";
import { type Failure, type Line, type LogLine, SCRIPT, scriptFailure, thrownFailure } from "../outcome.ts";
import { PlanError } from "../plan.ts";
import type { RunSettings } from "../settings.ts";
import { type AttemptPlan, FIRST_ATTEMPT, type Leftover, logName, type RestoredCheckpoint } from "./attempt.ts";
import type { AttemptMonitor, AttemptRequest, Release } from "./attempt-monitor.ts";
import { FailureHistory } from "./failure-history.ts";
import { matchOperators, matchState } from "./state-matching.ts";

export interface SupervisedRun {
  job: JobDescription;
  /** The job that resumes from the savepoint, if the settings have one. */
  resumed?: JobDescription;
  settings: Pick<RunSettings, "failAt" | "savepoint">;
  /** Whether the input can be read again. A pipe is read only once, and a followed topic keeps no history. */
  input: "replayable" | "piped" | "followed";
}

/** The result of running an attempt. An attempt that could not be prepared has only its failure. */
export type AttemptResult =
  | { failure: Failure; monitor?: undefined }
  | {
      failure: Failure | undefined;
      monitor: AttemptMonitor;
      clock: RunClock;
      logs: TraceLog[];
      leftovers?: Leftover[];
      /** Whether the user has stopped the run. */
      wasAbandoned?: boolean;
    };

/** The result of the whole run, with the run's last lines. */
export interface Conclusion extends Release {
  attempts: Attempt[];
  job: JobDescription;
  failure?: Failure;
  /** The last instant on the clock. */
  stop: number;
}

/**
 * Plans a run's attempts one after another, as Flink's job manager does. The caller runs each attempt that is yielded.
 */
export function* supervise(run: SupervisedRun): Generator<AttemptRequest, Conclusion, AttemptResult> {
  const { savepoint } = run.settings;
  const failAt = [...new Set(run.settings.failAt)].sort((a, b) => a - b);
  const attempts: Attempt[] = [];
  let { job } = run;
  let failures = new FailureHistory(job);
  let forerunners: number[] | undefined;
  let plan: AttemptPlan = {
    ...FIRST_ATTEMPT,
    failAt,
    savepointAt: savepoint?.at ?? Infinity,
    keepsEverySnapshot: run.input === "piped" && job.restartRule !== undefined,
  };
  let release: Release & { linesOf: JobDescription } = { lines: [], committed: [], linesOf: job };
  let collected = 0;

  for (;;) {
    const isTransactional =
      run.input !== "followed" && (failAt.length > 0 || (job.restartRule?.kind ?? "none") !== "none");
    const request = { ...release, plan, job, isTransactional, isSilent: false, collected };
    const result = yield request;
    if (!result.monitor) return { lines: [], committed: [], attempts, job, failure: result.failure, stop: 0 };

    const { monitor, clock } = result;
    const interruption = interruptionOf(result);
    const endedAt = result.failure ? undefined : monitor.store.endedAt;
    const attempt: Attempt = {
      job,
      number: plan.number,
      start: clock.start,
      restored: plan.restart?.checkpoint && withoutState(plan.restart.checkpoint),
      forerunners,
      schedule: clock.checkpoints,
      statuses: monitor.store.statuses.filter(({ ms }) => ms <= (interruption?.ms ?? Infinity)),
      interruption,
      end: interruption ?? { ms: endedAt ?? clock.stop, step: LAST_RECORD_STEP },
      hasEnded: endedAt !== undefined,
      logs: interruption ? result.logs.map((log) => cutLog(log, after(interruption))) : result.logs,
    };
    attempts.push(attempt);
    const closing = monitor.sequencer.finish();
    const conclude = (failure?: Failure, remarks: Line[] = []): Conclusion => ({
      lines: [...closing, ...remarks],
      committed: monitor.uncommitted,
      attempts,
      job,
      failure,
      stop: attempt.hasEnded ? clock.end : clock.stop,
    });

    if (!interruption) {
      if (result.failure) return conclude(result.failure);
      if (plan.savepointAt < Infinity && attempt.hasEnded)
        return conclude(
          failureOf(
            recoveryMessages.endedBeforeSavepoint(describeInstant(plan.savepointAt), describeInstant(endedAt!)),
          ),
        );
      const unused = failAt.filter((ms) => !attempts.some((each) => isRehearsedAt(each, ms)));
      return conclude(
        undefined,
        unused.map((ms) => remark(recoveryMessages.unusedFailure(describeInstant(ms)), AFTER_ALL)),
      );
    }

    const isSavepoint = interruption.kind === "savepoint";
    const verdict = isSavepoint ? 0 : failures.add(interruption, run.input === "followed");
    if (typeof verdict !== "number") {
      const failure = result.failure ?? failureOf(recoveryMessages.rehearsed(describeInstant(interruption.ms)));
      return conclude({ ...failure, ...(verdict && { remark: verdict }) });
    }

    let checkpoint = plan.restart?.checkpoint;
    const { lastCheckpoint } = monitor;
    if (lastCheckpoint) {
      checkpoint = monitor.store.restorable(lastCheckpoint);
      if (!checkpoint) {
        const again = yield {
          ...request,
          lines: [],
          committed: [],
          isSilent: true,
          plan: { ...plan, failAt: [lastCheckpoint.ms] },
        };
        if (!again.monitor || again.failure?.isFatal) return conclude(again.failure);
        checkpoint = again.monitor.store.restorable(lastCheckpoint);
      }
    }

    // A savepoint is resumed in a new process.
    let leftovers = isSavepoint ? [] : (result.leftovers ?? []);
    if (leftovers.length > 0 && interruption.kind === "error" && run.input === "replayable") {
      // Some subtasks had run ahead of the error, by as much as their workers happened to allow.
      const { ms, step } = interruption;
      const silent = { ...request, lines: [], committed: [], isSilent: true };
      const again = yield { ...silent, haltAfter: { ms, step }, plan: { ...plan, failAt: [ms] } };
      if (!again.monitor) return conclude(again.failure);
      leftovers = again.leftovers!;
    }

    // A restart has a millisecond of its own, even with no delay.
    const ms = interruption.ms + Math.max(1, verdict);
    plan = {
      ...plan,
      ...nextLogPositions(plan, attempt.logs, isSavepoint),
      number: isSavepoint ? 0 : plan.number + 1,
      firstCheckpointId: (checkpoint?.id ?? 0) + 1,
    };
    if (isSavepoint) {
      try {
        checkpoint = matchState(checkpoint!, job, run.resumed!, savepoint!.allowsNonRestoredState);
      } catch (error) {
        if (!(error instanceof PlanError)) throw error;
        return { ...conclude(thrownFailure(error, error.line)), job: run.resumed! };
      }
      forerunners = matchOperators(job, run.resumed!);
      job = run.resumed!;
      failures = new FailureHistory(job);
      plan = {
        ...plan,
        savepointAt: Infinity,
        keepsEverySnapshot: run.input === "piped" && job.restartRule !== undefined,
      };
    }
    plan.restart = { ms, backlogFrom: checkpoint ? checkpoint.ms + 1 : attempts[0]!.start, checkpoint, leftovers };
    collected += monitor.collected;
    const at = { ms: interruption.ms, step: LAST_STEP };
    release = {
      lines: [...closing.map((line) => ({ ...line, ...at })), remark(restartRemark(interruption, ms, checkpoint), at)],
      committed: isSavepoint ? monitor.uncommitted : [],
      linesOf: request.job,
    };
  }
}

/** Describes what interrupted an attempt. Returns undefined if no attempt can follow, whatever the restart strategy. */
function interruptionOf({
  failure,
  monitor,
  clock,
  wasAbandoned,
}: Extract<AttemptResult, { monitor: object }>): Interruption | undefined {
  const { sequencer, store } = monitor;
  if (wasAbandoned) return undefined;
  if (failure && Number.isFinite(failure.ms)) {
    const { ms, step, message, coded, line, operator } = failure;
    return failure.isFatal ? undefined : { kind: "error", ms, step, message, coded, line, operator };
  }
  // As in Flink, what a function throws as it is closed does not count if the job is being stopped anyway.
  const isCutShort =
    clock.halt < Infinity && store.endedAt === undefined && (!sequencer.cut || failure?.ms === Infinity);
  if (!isCutShort) return undefined;
  return {
    kind: clock.halt === clock.checkpoints.savepoint ? "savepoint" : "rehearsed",
    ms: clock.halt,
    step: LAST_STEP,
  };
}

function isRehearsedAt({ interruption }: Attempt, ms: number): boolean {
  return interruption?.kind === "rehearsed" && interruption.ms === ms;
}

function after({ ms, step }: Stamp): Stamp {
  return { ms, step: step + 1 };
}

function withoutState({ id, ms, isSavepoint }: RestoredCheckpoint): Checkpoint {
  return { id, ms, isSavepoint };
}

/**
 * Keeps event ids unique in the run. A restarted job continues its logs, and a resumed job's ids start after all
 * earlier ones.
 */
function nextLogPositions(
  { logPositions, firstEvent }: AttemptPlan,
  logs: readonly TraceLog[],
  isNewJob: boolean,
): Pick<AttemptPlan, "logPositions" | "firstEvent"> {
  const positions = new Map(
    logs.map((log) => {
      const name = logName(log.operator, log.subtask);
      const values = log.values.reduce((sum, chunk) => sum + chunk.length, logPositions.get(name)?.values ?? 0);
      return [name, { events: log.firstEvent + eventCountOf(log), values }];
    }),
  );
  if (!isNewJob) return { logPositions: positions, firstEvent };
  return {
    logPositions: new Map(),
    firstEvent: Math.max(0, ...Array.from(positions.values(), ({ events }) => events)),
  };
}

function restartRemark(
  { kind, ms, message, coded }: Interruption,
  restart: number,
  from: Checkpoint | undefined,
): Message {
  const [at, then] = [describeInstant(ms), describeInstant(restart)];
  if (kind === "savepoint") return recoveryMessages.resuming(at);
  const origin = !from
    ? recoveryMessages.fromStart()
    : from.isSavepoint
      ? recoveryMessages.fromSavepoint(describeInstant(from.ms))
      : recoveryMessages.fromCheckpoint(from.id, describeInstant(from.ms));
  return kind === "error"
    ? recoveryMessages.restartingAfterError(at, then, origin, coded ?? message!)
    : recoveryMessages.restarting(at, then, origin);
}

function remark(coded: Message, stamp: Stamp): LogLine {
  return { kind: "log", ...stamp, operator: SCRIPT, subtask: 0, level: "warn", text: coded.text, coded };
}

function failureOf(coded: Message): Failure {
  return { ...scriptFailure(coded.text), coded };
}
