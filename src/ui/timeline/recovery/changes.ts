import { DEFAULT_PACE } from "../../../engine/sources/feed.ts";
import { codeFilesOf } from "../../../languages/languages.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import { countUpTo } from "../../../trace/moments.ts";
import { MOST_FAILURES, type Savepoint, type WorkspaceSettings } from "../../../workspace/workspace.ts";
import { text } from "../../messages/text.ts";
import { actions, store } from "../../page/page.ts";
import { currentDocument, currentMoment, tracedRun } from "../../store/selectors.ts";

// The edits that the page makes to a workspace's failures and savepoint.

/** The index of a failure in the settings, or the savepoint. */
export type Interruptible = number | "savepoint";

const settingsNow = (): WorkspaceSettings => currentDocument(store.getState()).settings;

/** The first and last times at which a job can be interrupted. */
export function runningTimeOf({ attempts }: TracedRun): [first: number, last: number] {
  const { end, hasEnded } = attempts.at(-1)!;
  return [attempts[0]!.start, Math.max(attempts[0]!.start, hasEnded ? end.ms - 1 : end.ms)];
}

/** Rows that all come at once leave no time between them, so they are first spread out. */
function interruptAtPlayhead(changesFor: (ms: number) => Partial<WorkspaceSettings>): void {
  const state = store.getState();
  const run = tracedRun(state)!;
  const { trace, job } = run;
  const moment = currentMoment(state);
  const bursts = job.operators.filter(({ source }) => source?.isBurst).map(({ id }) => trace.history(id).arrivals);
  const [first, last] = runningTimeOf(run);
  if (bursts.length === 0) {
    actions.changeSettings(changesFor(Math.max(first, Math.min(last, trace.moments.timeOf(moment)))));
  } else {
    const rows = Math.max(1, ...bursts.map((reads) => Math.min(reads.length - 1, countUpTo(reads, moment))));
    actions.changeSettings({ pace: "1s", ...changesFor((rows - 1) * DEFAULT_PACE) });
    actions.showNotice(text.recovery.spreadOut);
  }
  actions.stepPlayhead(Infinity);
}

export function failAtPlayhead(): void {
  const { failAt = [] } = settingsNow();
  if (failAt.length >= MOST_FAILURES) return actions.showNotice(text.recovery.tooManyFailures(MOST_FAILURES));
  interruptAtPlayhead((ms) => ({ failAt: [...new Set([...failAt, ms])] }));
}

/** The code as it is now runs up to the savepoint, and later edits apply from there. */
export function saveAtPlayhead(): void {
  interruptAtPlayhead((at) => ({ savepoint: { at, stopped: programNow() } }));
}

export function programNow(): Savepoint["stopped"] {
  const document = currentDocument(store.getState());
  return { language: document.language, code: codeFilesOf(document) };
}

export function changeSavepoint(changes: Partial<Savepoint>): void {
  actions.changeSettings({ savepoint: { ...settingsNow().savepoint!, ...changes } });
}

export function timeOf(settings: WorkspaceSettings, which: Interruptible): number | undefined {
  return which === "savepoint" ? settings.savepoint?.at : settings.failAt?.[which];
}

/** Moves with the same `gesture` are one step to undo. */
export function move(which: Interruptible, ms: number, gesture?: unknown): void {
  const settings = settingsNow();
  if ((timeOf(settings, which) ?? ms) === ms) return;
  const moved =
    which === "savepoint"
      ? { savepoint: { ...settings.savepoint!, at: ms } }
      : { failAt: settings.failAt!.with(which, ms) };
  actions.editDocument({ settings: { ...settings, ...moved } }, gesture);
}

export function remove(which: Interruptible): void {
  if (which === "savepoint") return actions.changeSettings({ savepoint: undefined });
  const failAt = settingsNow().failAt!.toSpliced(which, 1);
  actions.changeSettings({ failAt: failAt.length > 0 ? failAt : undefined });
}
