import type { Account } from "../../explain/balance.ts";
import type { TimeDisplay } from "../../explain/clocks.ts";
import type { Comparison } from "../../explain/comparison.ts";
import type { RunResult, TracedRun } from "../../runner/run-result.ts";
import type { JobDescription } from "../../trace/job.ts";
import type { Embedding } from "../../workspace/link.ts";
import type { DataFile, View } from "../../workspace/workspace.ts";
import type { WorkspaceDocument } from "./document.ts";

/** Each slice has a file of its name, with the actions that change it. */
export interface PageState {
  documents: DocumentsState;
  run: RunState;
  view: ViewState;
  storage: StorageState;
  shell: ShellState;
}

export interface DocumentsState {
  /** By id, with the examples first. */
  open: ReadonlyMap<string, OpenDocument>;
  currentId: string;
}

/** A document with its undo history and other state that lasts only as long as the tab. */
export interface OpenDocument {
  document: WorkspaceDocument;
  /** The versions that Undo and Redo go to. */
  past: readonly WorkspaceDocument[];
  future: readonly WorkspaceDocument[];
  /** Identifies the last change. Consecutive changes with the same gesture, as in one drag, are undone together. */
  gesture?: unknown;
  /** How often another tab's version has replaced it. The editor's own undo history starts afresh with each. */
  generation: number;
  /** Whether any of its changes were made in this tab. */
  isEditedHere: boolean;
  pinned?: TracedRun;
}

export type RunStatus =
  /** `progress` goes from 0 to 1 once the sources are read. The `previous` run's error and log stay up meanwhile. */
  | { kind: "running"; progress?: number; previous?: RunResult }
  | { kind: "finished"; result: RunResult }
  | { kind: "paused"; reason: PauseReason };

export type PauseReason = "cancelled" | "crashed" | "abandoned";

/** The run of the current document. */
export interface RunState {
  status: RunStatus;
  /** The last run that can be drawn. It stays up beside a later failure. */
  traced?: TracedRun;
  /** The last job that the code described, which says how each file is read even while the code is broken. */
  job?: JobDescription;
  /** Compares the operator in view with its counterpart in the pinned run. It is computed in the background. */
  comparison?: Comparison | "failed";
}

/** A row of one of the document's files or sockets. */
export interface RowPosition {
  /** The file's name, or the socket's `host:port`. */
  input: string;
  /** The row's index from 0, counting bad rows too. */
  index: number;
  /** The line on which the row starts, from 1. */
  line: number;
}

export type SideTab = "why" | "state" | "compare" | "tradeOff" | "recovery" | "output" | "console";

export type ChartKind = "timeline" | "delays";

export interface ViewState {
  operator: number;
  /** The edge whose bytes are shown in place of the operator's timeline. */
  edge?: number;
  /** The subtask to show. Undefined shows all of them. */
  subtask?: number;
  /** A moment of the trace. Infinity keeps to the end as the document changes. */
  playhead: number;
  /** The last moment that may be shown, while a question about the rest is open. */
  horizon: number;
  isPlaying: boolean;
  /** While a large run is scrubbed or zoomed, the moment at which the panes beside the timeline wait. */
  scrubbedFrom?: number;
  /** The part of a large run's chart that is still to be drawn. Each gets a frame, since all at once would stall the page. */
  undrawn?: "plot" | "lanes";
  /** The id of an item of the trace. */
  selection?: number;
  /** The row that was chosen or edited last. It needs no run, and each new run selects its record. */
  selectedRow?: RowPosition;
  /** The chosen part of the balance. */
  account?: Account;
  /** The time of the chosen checkpoint. */
  checkpoint?: number;
  sideTab: SideTab;
  inputTab?: string;
  /** The source that a lesson's step speaks of. Its rows are shown until the user chooses a tab. */
  cuedSource?: number;
  timeDisplay: TimeDisplay;
  keyQuery: string;
  /** The name of the code file in the editor. The main one is shown if there is no such file. */
  codeFile?: string;
  /** Each new object moves the editor's caret to a line of that file. A quiet one leaves the focus where it is. */
  revealRequest?: { line: number; column?: number; isQuiet?: boolean };
  /** The chart that the user chose for this document. Until they choose, it depends on the run. */
  chart?: ChartKind;
  showsText: boolean;
  showsCalls: boolean;
  /** Whether the results of SQL are shown as the table at the playhead, and not as its changelog. */
  showsTable: boolean;
  /** Whether the output is what a transactional sink would have committed. */
  showsCommitted: boolean;
  /** The last view of each document, by its id. It is applied when the document's first run arrives. */
  saved: ReadonlyMap<string, View>;
}

/** What is known of a stored workspace without opening it. */
export interface StoredEntry {
  id: string;
  /** New with each write, so that a tab can tell whether another has written since it read. */
  revision: string;
  name: string | undefined;
}

/** An open document as it was last read or written. */
export interface Baseline {
  document: WorkspaceDocument;
  /** Undefined if the document is not stored, as with an unchanged example or link. */
  revision: string | undefined;
}

export type SaveError = "full" | "unavailable";

/** What this tab knows of the browser's database. */
export interface StorageState {
  entries: readonly StoredEntry[];
  baselines: ReadonlyMap<string, Baseline>;
  /** The documents that could not be written, by id. The next change to one tries again. */
  errors: ReadonlyMap<string, { document: WorkspaceDocument; error: SaveError }>;
}

export type DialogName =
  | "course"
  | "share"
  | "flink"
  | "connectors"
  | "sinks"
  | "rename"
  | "delete"
  | "addCode"
  | "pasteClass"
  | "renameCode"
  | "codeFiles"
  | "chooseJob"
  | "arguments"
  | "paste"
  | "generate"
  | "generateRows"
  | "captureRows";

/** A file that the user has yet to decide on. */
export interface IncomingFile {
  file: DataFile;
  dialog: "replace" | "preview";
}

export interface ShellState {
  /** Present if the page is embedded in another. */
  embedding?: Embedding;
  /** How many workspaces are being read from a file, a link or the database. */
  openings: number;
  /** An error message about something other than a run. */
  notice?: string;
  /** Whether a part of the page failed to load or to render, which a reload may mend. */
  needsReload: boolean;
  dialog?: DialogName;
  /** Files that wait for the user's decision. The dialog of the first one is open. */
  incoming: readonly IncomingFile[];
}

/** The state with some fields of one slice changed. */
export function update<Name extends keyof PageState>(
  state: PageState,
  slice: Name,
  changes: Partial<PageState[Name]>,
): PageState {
  return { ...state, [slice]: { ...state[slice], ...changes } };
}

export function withEntry<Value>(map: ReadonlyMap<string, Value>, id: string, value?: Value): Map<string, Value> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(id);
  else changed.set(id, value);
  return changed;
}
