import type { Failure } from "../../engine/outcome.ts";
import type { Comparison } from "../../explain/comparison.ts";
import { codeFilesOf } from "../../languages/languages.ts";
import { lacksQuery, type RunResult, type TracedRun, type UntracedRun } from "../../runner/run-result.ts";
import { traceFor } from "../../trace/attempt-views.ts";
import type { JobDescription } from "../../trace/job.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import { toSavedPlayhead } from "../../workspace/playhead.ts";
import { type CodeFile, pickContents, type View, type Workspace } from "../../workspace/workspace.ts";
import { isLazyExample } from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { isBuiltIn, titleOf, type WorkspaceDocument } from "./document.ts";
import { isExerciseId } from "./lesson-ids.ts";
import type { OpenDocument, PageState, SaveError } from "./state.ts";

export const currentEntry = ({ documents }: PageState): OpenDocument => documents.open.get(documents.currentId)!;

export const currentDocument = (state: PageState): WorkspaceDocument => currentEntry(state).document;

const codeFiles = new WeakMap<WorkspaceDocument, readonly CodeFile[]>();

/** The current program's files, with the main one first. It is the same list for as long as the document is. */
export function currentCodeFiles(state: PageState): readonly CodeFile[] {
  const document = currentDocument(state);
  return codeFiles.get(document) ?? codeFiles.set(document, codeFilesOf(document)).get(document)!;
}

/** The file that is in the editor. */
export function shownCodeFile(state: PageState): CodeFile {
  const files = currentCodeFiles(state);
  return files.find(({ name }) => name === state.view.codeFile) ?? files[0]!;
}

export const documentWithId = (state: PageState, id: string): WorkspaceDocument | undefined =>
  state.documents.open.get(id)?.document;

export const pinnedRun = (state: PageState): TracedRun | undefined => currentEntry(state).pinned;

export const isEmbedded = ({ shell }: PageState): boolean => shell.embedding !== undefined;

/** Whether the document is a lesson of the course, its exercise, or a teacher's own lesson. */
export const hasLesson = (state: PageState): boolean =>
  (currentDocument(state).steps ?? currentDocument(state).lesson) !== undefined;

export const isRunning = ({ run }: PageState): boolean => run.status.kind === "running";

/** True until what is shown matches the document. */
export const isBusy = (state: PageState): boolean => isRunning(state) || state.shell.openings > 0;

export const tracedRun = ({ run }: PageState): TracedRun | undefined => run.traced;

/** The last run that ended, however it did. */
export function latestResult({ run: { status } }: PageState): RunResult | undefined {
  return status.kind === "finished" ? status.result : status.kind === "running" ? status.previous : undefined;
}

export function latestFailure(state: PageState): Failure | undefined {
  const result = latestResult(state);
  return result?.kind === "failed" ? result.failure : undefined;
}

/** The run that is drawn, or one that was too large for that. */
export function shownRun(state: PageState): TracedRun | UntracedRun | undefined {
  const result = latestResult(state);
  if (lacksQuery(result)) return undefined;
  return result?.kind === "untraced" ? result : state.run.traced;
}

/** The run to show as a Java console. A Java job that prints only tables uses the SQL output instead. */
export function javaRunOnShow(state: PageState): TracedRun | UntracedRun | undefined {
  const result = latestResult(state);
  const run = result?.kind === "untraced" ? result : state.run.traced;
  const sinks = run?.job.operators.filter(({ print }) => print) ?? [];
  const printsTables = sinks.length > 0 && sinks.every(({ table }) => table);
  return run?.contents.language === "java" && !printsTables ? run : undefined;
}

/** Whether the drawn run is of older code or rows. Its line numbers must then not be used to edit the code. */
export function isRunStale({ run: { status } }: PageState): boolean {
  return status.kind !== "finished" || status.result.kind !== "traced";
}

export const jobOf = ({ run }: PageState): JobDescription | undefined => run.job;

/** Whether the document has a failure or a savepoint, or its run has restarted by itself. */
export function hasInterruptions(state: PageState): boolean {
  const { failAt = [], savepoint } = currentDocument(state).settings;
  return failAt.length > 0 || savepoint !== undefined || (state.run.traced?.attempts.length ?? 1) > 1;
}

export function lastMoment({ run, view }: PageState): number {
  return Math.min(view.horizon, run.traced?.trace.moments.last ?? 0);
}

export const currentMoment = (state: PageState): number => Math.min(state.view.playhead, lastMoment(state));

/** Whether a lesson's open question hides the rest of the run. */
export const isHeld = ({ view }: PageState): boolean => view.horizon < Infinity;

/** The trace of the attempt that the selected item belongs to. */
export function selectedTrace(state: PageState): Trace | undefined {
  const { run, view } = state;
  return run.traced && view.selection !== undefined
    ? traceFor(run.traced.trace, view.selection, currentMoment(state))
    : undefined;
}

export function selectedItem(state: PageState): TraceItem | undefined {
  return selectedTrace(state)?.item(state.view.selection!);
}

/** The current document's playhead, operator and time format, in the form in which they are stored. */
export function currentView({ documents, run, view }: PageState): View {
  const time = view.timeDisplay === "auto" ? undefined : view.timeDisplay;
  if (!run.traced) return { ...view.saved.get(documents.currentId), time };
  return { playhead: toSavedPlayhead(view.playhead, run.traced.trace.moments), operator: view.operator, time };
}

/** The current document, as a file or a link holds it. */
export function currentWorkspace(state: PageState): Workspace {
  const document = currentDocument(state);
  return { name: titleOf(document), ...pickContents(document), steps: document.steps, view: currentView(state) };
}

export function isUnsaved({ storage }: PageState, document: WorkspaceDocument): boolean {
  return document !== storage.baselines.get(document.id)?.document;
}

export function hasUnsavedWork(state: PageState): boolean {
  return [...state.documents.open.values()].some(({ document }) => isUnsaved(state, document));
}

export function saveErrorOf({ storage }: PageState, document: WorkspaceDocument): SaveError | undefined {
  const failed = storage.errors.get(document.id);
  return failed?.document === document ? failed.error : undefined;
}

/** The user's own workspaces, whether open or only stored, by name. */
export function ownWorkspaces({
  documents,
  storage,
}: Pick<PageState, "documents" | "storage">): { id: string; title: string }[] {
  const open = Array.from(documents.open.values(), ({ document }) => document);
  const titles = new Map([...storage.entries, ...open].map((each) => [each.id, titleOf(each)]));
  for (const document of open) if (isBuiltIn(document)) titles.delete(document.id);
  return Array.from(titles, ([id, title]) => ({ id, title }))
    .filter(({ id }) => !isExerciseId(id) && !isLazyExample(id))
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

/** The name, with a number after it if another workspace has it. */
export function freeName(state: PageState, name: string): string {
  const taken = ownWorkspaces(state).map(({ title }) => title);
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** The name to store a document under. Edits to a lesson's demo will be listed among the user's own workspaces. */
export function storedName(state: PageState, document: WorkspaceDocument): string {
  const title = titleOf(document);
  return document.lesson && document.steps ? freeName(state, text.header.edited(title)) : title;
}

/** The pinned run's counterpart of the operator in view: the one in the same place among those of its kind. */
export function pinnedOperator(state: PageState): number | undefined {
  const [run, pinned, { operator }] = [tracedRun(state), pinnedRun(state), state.view];
  if (!run || !pinned) return undefined;
  const { kind } = run.job.operators[operator]!;
  const ofKind = ({ job }: TracedRun): number[] =>
    job.operators.filter((each) => each.kind === kind).map(({ id }) => id);
  return ofKind(pinned)[ofKind(run).indexOf(operator)];
}

/** The comparison with the pinned run. It is undefined while it is computed, or if that failed. */
export const comparisonOf = ({ run: { comparison } }: PageState): Comparison | undefined =>
  comparison === "failed" ? undefined : comparison;
