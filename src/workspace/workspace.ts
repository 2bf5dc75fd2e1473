import { DEFAULT_SETTINGS, type RunSettings, type SavepointSettings } from "../engine/settings.ts";
import type { SourceInfo } from "../trace/job.ts";
import type { Step } from "./guide.ts";
import type { RowText } from "./row-text.ts";

export interface DataFile {
  name: string;
  bytes: Uint8Array;
}

export type WorkspaceSettings = Pick<
  RunSettings,
  "bounded" | "pace" | "watermarkPerRecord" | "wait" | "cutOff" | "segmentBytes" | "failAt"
> & {
  savepoint?: Savepoint;
  /** The arguments of Java's `main`. */
  args?: readonly string[];
};

export interface Savepoint extends SavepointSettings {
  /**
   * The program that runs up to the savepoint, main file first. If it is missing or in another language, the
   * workspace's own program runs.
   */
  stopped?: { language: LanguageId; code: readonly CodeFile[] };
}

export const LANGUAGE_IDS = ["typescript", "sql", "java"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

export interface CodeFile {
  /** The name may start with folders, such as `lib/`. */
  name: string;
  text: string;
}

/** A workspace's code. It always has a main file, which is the one that is run. */
export interface Program {
  language: LanguageId;
  /** The main file's text and name. */
  code: string;
  codeName: string;
  /** The program's other files, and any code that was written in another language before a switch. */
  otherCode: readonly CodeFile[];
}

/** Everything that a run is made from. */
export interface Contents extends Program {
  files: readonly DataFile[];
  /** The lines typed into each socket, by `host:port`. */
  sockets: Readonly<Record<string, readonly string[]>>;
  settings: WorkspaceSettings;
}

/** How a run is viewed. A missing field has the default for a new run. */
export interface View {
  /**
   * A time on the virtual clock, and which of the steps at that time, from 0. This stays valid if steps are added
   * elsewhere.
   */
  playhead?: "start" | { time: number; nth: number };
  operator?: number;
  /** A `TimeDisplay` value. */
  time?: string;
}

export interface Workspace extends Contents {
  name?: string;
  view: View;
  /** Only a lesson has steps. */
  steps?: Step[];
}

/**
 * The total size limit for a workspace's files. A saved workspace is one string, and browsers limit strings to about
 * twice this size.
 */
export const MOST_DATA_BYTES = 256 * 2 ** 20;

/** The most rehearsed failures. Each one makes the job run again. */
export const MOST_FAILURES = 20;

const { watermarkPerRecord, wait, cutOff, segmentBytes } = DEFAULT_SETTINGS;
export const PLAIN_SETTINGS: WorkspaceSettings = { watermarkPerRecord, wait, cutOff, segmentBytes };

/**
 * The settings for a job that is generated for a file's rows. Java needs a pace, or it would read all rows before any
 * watermark.
 */
export function startingSettings(language: LanguageId): WorkspaceSettings {
  return language === "java" ? { ...PLAIN_SETTINGS, pace: "1s" } : PLAIN_SETTINGS;
}

/** The program that runs before the savepoint, if the savepoint has its own. */
export function stoppedProgramOf({ language, settings: { savepoint } }: Contents): Program | undefined {
  if (savepoint?.stopped?.language !== language) return undefined;
  const [main, ...otherCode] = savepoint.stopped.code;
  return { language, code: main!.text, codeName: main!.name, otherCode };
}

/** Picks the fields of `Contents` from a larger object. */
export function pickContents({ language, code, codeName, otherCode, files, sockets, settings }: Contents): Contents {
  return { language, code, codeName, otherCode, files, sockets, settings };
}

export function textFile(name: string, text: string): DataFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

export function sizeOf(files: readonly DataFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes.length, 0);
}

export function isSameFile(a: DataFile, b: DataFile): boolean {
  const { bytes } = b;
  return a.name === b.name && a.bytes.length === bytes.length && a.bytes.every((byte, place) => byte === bytes[place]);
}

/** Adds a file, or replaces the file of the same name in place. */
export function withFile(files: readonly DataFile[], file: DataFile): DataFile[] {
  const place = files.findIndex(({ name }) => name === file.name);
  return place < 0 ? [...files, file] : files.with(place, file);
}

/** Data files have no folders, so a script from a project finds a file by its name alone. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** One of a workspace's files or sockets. A socket's name is its `host:port`. */
export interface Input {
  kind: "file" | "socket";
  name: string;
}

/** A source's file or socket, or undefined if its records come from the code. */
export function inputOf(source: SourceInfo | undefined): Input | undefined {
  if (source?.input === undefined) return undefined;
  return source.origin === "socket"
    ? { kind: "socket", name: source.input }
    : { kind: "file", name: baseName(source.input) };
}

const NO_LINES: readonly string[] = [];

/**
 * An input's data. Nothing is changed in place, so two workspaces have the same rows if this returns the same object.
 */
export function dataOf({ files, sockets }: Contents, { kind, name }: Input): DataFile | readonly string[] | undefined {
  return kind === "socket" ? (sockets[name] ?? NO_LINES) : files.find((file) => file.name === name);
}

/** The changes that give a file or a socket other rows. */
export function withRows({ files, sockets }: Contents, { kind, name }: Input, rows: RowText): Partial<Contents> {
  return kind === "socket"
    ? { sockets: { ...sockets, [name]: rows.rows } }
    : { files: withFile(files, textFile(name, rows.text)) };
}

export function inputBytes(
  { files, sockets }: Pick<Contents, "files" | "sockets">,
  { origin, input }: Pick<SourceInfo, "origin" | "input">,
): Uint8Array | undefined {
  if (origin !== "socket") return files.find(({ name }) => name === baseName(input!))?.bytes;
  return new TextEncoder().encode((sockets[input!] ?? []).map((line) => `${line}\n`).join(""));
}
