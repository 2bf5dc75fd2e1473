import type { TracedRun } from "../../../runner/run-result.ts";
import { neutralize } from "../../../runner/shrink/neutralize.ts";
import { shrink, type ShrinkOptions, type SmallExample } from "../../../runner/shrink/shrink.ts";
import { isFinding, type Subject } from "../../../runner/shrink/target.ts";
import { nextTask } from "../../../runner/time-slicing.ts";
import { pickContents } from "../../../workspace/workspace.ts";
import { localizeError } from "../../messages/localize.ts";
import { shrinkWords as words } from "../../messages/shrink-words.ts";
import { actions, store, workspaces } from "../../page/page.ts";
import { hasSameContents } from "../../store/document.ts";
import { currentView, isRunning, tracedRun } from "../../store/selectors.ts";
import { backgroundQueue } from "../background-runs.ts";
import { type ShrinkState, useShrinkState } from "./shrink-state.ts";

const { getState, setState } = useShrinkState;

/** Runs a search, and returns undefined if it was cancelled or failed. */
async function search<T>(
  kind: NonNullable<ShrinkState["task"]>["kind"],
  find: (options: ShrinkOptions) => Promise<T>,
): Promise<T | undefined> {
  getState().task?.cancel();
  const controller = new AbortController();
  const { signal } = controller;
  function cancel(): void {
    controller.abort();
    setState({ task: undefined });
  }
  const report = (more: Partial<ShrinkState["task"]>): void =>
    void (signal.aborted || setState({ task: { kind, cancel, ...more } }));
  report({});
  try {
    await nextTask();
    const display = store.getState().view.timeDisplay;
    const found = await find({
      queue: backgroundQueue,
      signal,
      display,
      onProgress: (progress) => report({ progress }),
    });
    signal.throwIfAborted();
    setState({ task: undefined });
    return found;
  } catch (error) {
    report({ problem: localizeError(error) });
    return undefined;
  }
}

/**
 * Makes a small example and opens it as a new workspace. The name is not based on the original's, which may be as
 * private as the rows.
 */
export async function makeSmallExample(run: TracedRun, subject: Subject): Promise<void> {
  const example = await search("shrink", (options) => shrink(run, subject, options));
  if (!example) return;
  const view = { operator: example.operator, time: currentView(store.getState()).time };
  workspaces.add({ ...pickContents(example.run.contents), name: words.name, view });
  setState({ example, neutral: undefined, showsRemains: false });
  showOnceRun(example);
}

/** Changes the example's own workspace, so Undo brings the values back. */
export async function makeNeutral(example: SmallExample): Promise<void> {
  const { currentId } = store.getState().documents;
  const neutral = await search("neutralize", (options) => neutralize(example, options));
  // The browser's Back button may have led to another workspace.
  if (!neutral || store.getState().documents.currentId !== currentId) return;
  actions.editDocument(pickContents(neutral.run.contents));
  setState({ neutral, showsRemains: true });
  showOnceRun(neutral);
}

/** An aside is shown only beside its subject, and any other finding only while nothing is chosen. */
function selectionFor(subject: Subject): number | undefined {
  if (!isFinding(subject)) return subject.id;
  return subject.isAside ? subject.subject : undefined;
}

/** The page runs the example itself. A run depends only on its contents, so the subject has the same id there. */
function showOnceRun({ run: { contents }, subject, operator }: SmallExample): void {
  const stop = store.subscribe((state) => {
    if (isRunning(state)) return;
    stop();
    const shown = tracedRun(state);
    if (!shown || !hasSameContents(shown.contents, contents)) return;
    actions.showOperator(operator);
    actions.select(selectionFor(subject));
    actions.showSideTab("why");
  });
}
