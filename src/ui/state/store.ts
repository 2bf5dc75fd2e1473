import { create } from "zustand";
import type { ChannelTraffic } from "../../engine/exchange/output-channel.ts";
import type { Failure, LogLine, ResultLine } from "../../engine/outcome.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../../engine/settings.ts";
import type { InferredType, JobDescription } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { EXAMPLES, type ExampleId } from "../examples/examples.ts";

export type PageSettings = Pick<RunSettings, "bounded" | "watermarkPerRecord" | "wait" | "cutOff" | "segmentBytes">;

/** A pipeline with what it needs to run: an example, or a script that was opened from a file. */
export interface PipelineDocument {
  id: string;
  example?: ExampleId;
  code: string;
  /** The code as it was opened. */
  original: string;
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
  documentId: string;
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

export interface PageState {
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
  showsCalls: boolean;
  /** The input tab that the user chose. */
  inputTab: string | undefined;
  /** Something that could not be done, outside any run. */
  notice: string | undefined;
}

export function newDocument(id: string, code: string, rest: Partial<PipelineDocument> = {}): PipelineDocument {
  const { watermarkPerRecord, wait, cutOff, segmentBytes } = DEFAULT_SETTINGS;
  return {
    id,
    code,
    original: code,
    files: {},
    sockets: {},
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
