import { create } from "zustand";
import type { ChannelTraffic } from "../../engine/exchange/output-channel.ts";
import type { Failure, LogLine, ResultLine } from "../../engine/outcome.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../../engine/settings.ts";
import type { Account } from "../../explain/balance.ts";
import type { TimeDisplay } from "../../explain/clocks.ts";
import type { InferredType, JobDescription } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { EXAMPLES, type ExampleId } from "../examples/examples.ts";

import type { Inputs } from "./inputs.ts";

export type PageSettings = Pick<RunSettings, "bounded" | "watermarkPerRecord" | "wait" | "cutOff" | "segmentBytes">;

/** A pipeline with what it needs to run: an example, or a script that was opened from a file. */
export interface PipelineDocument {
  id: string;
  example?: ExampleId;
  code: string;
  /** As it was opened. */
  original: Pick<PipelineDocument, "code" | "files" | "sockets">;
  files: Readonly<Record<string, string>>;
  /** The lines typed into each socket, by `host:port`. */
  sockets: Readonly<Record<string, readonly string[]>>;
  settings: PageSettings;
}

export interface DataFile {
  name: string;
  bytes: Uint8Array;
}

/** A run that succeeded. */
export interface Picture {
  inputs: Inputs;
  trace: Trace;
  results: (ResultLine & { moment: number })[];
  workerCount: number;
  traffic: ChannelTraffic[];
  types: InferredType[];
}

/** The latest run, whether or not it succeeded. */
export interface LastRun {
  job?: JobDescription;
  failure?: Failure;
  logs: LogLine[];
}

/** What undoing goes back to. */
export type Snapshot = Inputs;

export interface PageState {
  past: readonly Snapshot[];
  future: readonly Snapshot[];
  documents: readonly PipelineDocument[];
  documentId: string;
  /** The user's own files, which every document can read. */
  files: readonly DataFile[];
  /** True until the picture, or the error, matches the code. */
  isBusy: boolean;
  lastRun: LastRun;
  picture: Picture | undefined;
  operator: number;
  /** The edge whose bytes are shown in place of the operator's timeline. */
  edge: number | undefined;
  /** Undefined shows all of them. */
  subtask: number | undefined;
  /** A moment of the trace. Infinity keeps to the end as the code changes. */
  playhead: number;
  isPlaying: boolean;
  /** The id of a thing in the trace. */
  selection: number | undefined;
  /** The chosen part of the balance. */
  account: Account | undefined;
  /** The row to select when the next picture comes. */
  followRow: { operator: number; row: number } | undefined;
  pinned: Picture | undefined;
  sideTab: "why" | "state" | "compare" | "tradeOff";
  timeDisplay: TimeDisplay;
  keyQuery: string;
  /** Each new object moves the editor's caret to its line. */
  revealRequest: { line: number } | undefined;
  showsText: boolean;
  showsCalls: boolean;
  /** The input tab that the user chose. */
  inputTab: string | undefined;
  /** Something that could not be done, outside any run. */
  notice: string | undefined;
}

export function newDocument(id: string, code: string, rest: Partial<PipelineDocument> = {}): PipelineDocument {
  const { watermarkPerRecord, wait, cutOff, segmentBytes } = DEFAULT_SETTINGS;
  const { files = {}, sockets = {} } = rest;
  return {
    id,
    code,
    files,
    sockets,
    original: { code, files, sockets },
    settings: { watermarkPerRecord, wait, cutOff, segmentBytes },
    ...rest,
  };
}

const documents = EXAMPLES.map(({ id, code, ...inputs }) => newDocument(id, code, { example: id, ...inputs }));

export const usePage = create<PageState>(() => ({
  documents,
  documentId: documents[0]!.id,
  files: [],
  isBusy: true,
  lastRun: { logs: [] },
  picture: undefined,
  operator: 0,
  edge: undefined,
  subtask: undefined,
  playhead: Infinity,
  isPlaying: false,
  selection: undefined,
  past: [],
  future: [],
  account: undefined,
  followRow: undefined,
  pinned: undefined,
  sideTab: "why",
  timeDisplay: "auto",
  keyQuery: "",
  revealRequest: undefined,
  showsText: false,
  showsCalls: false,
  inputTab: undefined,
  notice: undefined,
}));

export function currentDocument({ documents, documentId }: PageState): PipelineDocument {
  return documents.find(({ id }) => id === documentId)!;
}

export function currentMoment({ picture, playhead }: PageState): number {
  return Math.min(playhead, picture?.trace.moments.last ?? 0);
}

export function isEdited({ code, files, sockets, original }: PipelineDocument): boolean {
  return code !== original.code || files !== original.files || sockets !== original.sockets;
}
