import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import { isZone } from "../explain/zones.ts";
import { damageMessages, workspaceMessages } from "../messages/en/workspace.ts";
import type { Message } from "../messages/message.ts";
import { problemOf, worded } from "../messages/schema-issue.ts";
import { GUIDE } from "./guide.ts";
import { damagedError, tooLargeError, WorkspaceError } from "./workspace-error.ts";
import {
  type DataFile,
  LANGUAGE_IDS,
  MOST_DATA_BYTES,
  MOST_FAILURES,
  sizeOf,
  textFile,
  type Workspace,
} from "./workspace.ts";

// Saved work must open in every later release: a change here takes a new version, and a migration from each old one.

const FORMAT = "tidemark-workspace";
const VERSION = 4;

export const EXTENSION = ".tidemark";
/** Mail and chat programs may append an extension that they know. */
export const isWorkspaceName = (name: string): boolean => /\.tidemark(\.json|\.txt)?$/i.test(name);
/** Base64 makes data a third larger. */
export const MOST_FILE_BYTES = MOST_DATA_BYTES * 1.5;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** The latest instant that a `Date` can hold. */
const LATEST_INSTANT = 8.64e15;

const fileName = v.pipe(v.string(), v.regex(/^[^\\/]+$/, worded(damageMessages.badFileName)));
/** Folders are separated by `/`, and none is `.` or `..`. */
export const CODE_NAME = /^(?:(?!\.\.?\/)[^\\/]+\/)*[^\\/]+$/;
const codeName = v.pipe(v.string(), v.regex(CODE_NAME, worded(damageMessages.badCodeName)));
const base64 = v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]*={0,2}$/, worded(damageMessages.notBase64)));
const isTimeDisplay = (name: string): boolean => ["auto", "relative", "epoch"].includes(name) || isZone(name);

const file = v.pipe(
  v.strictObject({ name: fileName, text: v.optional(v.string()), base64: v.optional(base64) }),
  v.check((each) => (each.text === undefined) !== (each.base64 === undefined), worded(damageMessages.textOrBase64)),
);

export const VIEW = v.strictObject({
  playhead: v.optional(
    v.union([v.literal("start"), v.strictObject({ time: v.number(), nth: v.optional(whole(0), 0) })]),
  ),
  operator: v.optional(whole(0)),
  // Browsers know different time zones, so an unknown zone is dropped instead of failing the workspace.
  time: v.fallback(v.optional(v.pipe(v.string(), v.check(isTimeDisplay))), undefined),
});

const hasUniqueNames = <Named extends { name: string }>(): v.GenericValidation<Named[]> =>
  v.check((all) => new Set(all.map(({ name }) => name)).size === all.length, worded(damageMessages.sameFileName));

// The defaults are part of the format, and stay as they are if the engine's change.
const SETTINGS_1 = v.strictObject({
  input: v.optional(v.picklist(["ends", "open"])),
  watermarkPerRecord: v.optional(v.boolean(), false),
  wait: v.optional(whole(0), 0),
  cutOff: v.optional(whole(1), 60_000),
  segmentBytes: v.optional(whole(64, 2 ** 20), 32_768),
});

const VERSION_1 = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(1),
  name: v.optional(v.string()),
  code: v.string(),
  files: v.optional(v.pipe(v.array(file), hasUniqueNames()), []),
  sockets: v.optional(v.record(v.string(), v.array(v.string())), {}),
  settings: v.optional(SETTINGS_1, {}),
  view: v.optional(VIEW, {}),
  steps: v.optional(GUIDE),
});

const VERSION_2 = v.strictObject({
  ...VERSION_1.entries,
  version: v.literal(2),
  language: v.picklist(["typescript", "sql"]),
  code: v.pipe(v.array(v.strictObject({ name: fileName, text: v.string() })), v.minLength(1), hasUniqueNames()),
});

const SETTINGS_3 = v.strictObject({
  ...SETTINGS_1.entries,
  pace: v.optional(v.picklist(["1s", "burst"])),
  args: v.optional(v.array(v.string())),
});

const VERSION_3 = v.strictObject({
  ...VERSION_2.entries,
  version: v.literal(3),
  language: v.picklist(LANGUAGE_IDS),
  code: v.pipe(v.array(v.strictObject({ name: codeName, text: v.string() })), v.minLength(1), hasUniqueNames()),
  settings: v.optional(SETTINGS_3, {}),
});

const instant = whole(-LATEST_INSTANT, LATEST_INSTANT);

const SAVEPOINT = v.strictObject({
  at: instant,
  parallelism: v.optional(whole(1, 128)),
  allowsNonRestoredState: v.optional(v.boolean()),
  stopped: v.optional(v.strictObject({ language: VERSION_3.entries.language, code: VERSION_3.entries.code })),
});

const VERSION_4 = v.strictObject({
  ...VERSION_3.entries,
  version: v.literal(4),
  settings: v.optional(
    v.strictObject({
      ...SETTINGS_3.entries,
      failAt: v.optional(v.pipe(v.array(instant), v.maxLength(MOST_FAILURES))),
      savepoint: v.optional(SAVEPOINT),
    }),
    {},
  ),
});

/** A workspace as plain data: what a file, a link and a stored record all hold. */
export type WorkspaceData = v.InferInput<typeof VERSION_4>;

export function toData(workspace: Workspace): WorkspaceData {
  const { name, language, code, codeName, otherCode, files, sockets, settings, view, steps } = workspace;
  const { bounded, ...others } = settings;
  return {
    format: FORMAT,
    version: VERSION,
    name,
    language,
    code: [{ name: codeName, text: code }, ...otherCode],
    files: files.map(fileData),
    sockets: sockets as Record<string, string[]>,
    settings: {
      input: bounded === undefined ? undefined : bounded ? "ends" : "open",
      ...others,
    } as WorkspaceData["settings"],
    view,
    steps,
  };
}

/**
 * Stores a file as text, so that people can read it, if the text gives back the same bytes and is no longer than
 * base64.
 */
function fileData({ name, bytes }: DataFile): v.InferInput<typeof file> {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const isFit = !text.includes("\ufffd") && JSON.stringify(text).length <= (bytes.length * 4) / 3 + 2 ** 20;
  return isFit ? { name, text } : { name, base64: fromUint8Array(bytes) };
}

export function fromData(data: unknown): Workspace {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) throw new WorkspaceError(workspaceMessages.foreign());
  if (v.is(v.object({ version: whole(VERSION + 1) }), data))
    throw new WorkspaceError(workspaceMessages.newer(data.version));
  const output = migrated(data);
  const { name, language, sockets, view, steps } = output;
  const [main, ...otherCode] = output.code;
  const { input, ...settings } = output.settings;
  const files = output.files.map((each) =>
    each.text === undefined
      ? { name: each.name, bytes: bytesOf(each.name, each.base64!) }
      : textFile(each.name, each.text),
  );
  if (sizeOf(files) > MOST_DATA_BYTES) throw tooLargeError(MOST_DATA_BYTES);
  return {
    name,
    language,
    code: main!.text,
    codeName: main!.name,
    otherCode,
    files,
    sockets,
    view,
    steps,
    settings: input ? { ...settings, bounded: input === "ends" } : settings,
  };
}

/** Migrates the data of any version to the latest version. */
function migrated(data: object): v.InferOutput<typeof VERSION_4> {
  if (v.is(v.object({ version: v.literal(1) }), data)) {
    const old = parsed(VERSION_1, data);
    return { ...old, version: 4, language: "typescript", code: [{ name: "pipeline.ts", text: old.code }] };
  }
  if (v.is(v.object({ language: v.string() }), data) && !v.is(VERSION_3.entries.language, data.language))
    throw new WorkspaceError(workspaceMessages.unknownLanguage(data.language.slice(0, 40)));
  if (v.is(v.object({ version: v.literal(2) }), data)) return { ...parsed(VERSION_2, data), version: 4 };
  if (v.is(v.object({ version: v.literal(3) }), data)) return { ...parsed(VERSION_3, data), version: 4 };
  return parsed(VERSION_4, data);
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw damagedError(describeIssue(issues[0]));
  return output;
}

function bytesOf(name: string, encoded: string): Uint8Array {
  try {
    return toUint8Array(encoded);
  } catch {
    throw damagedError(damageMessages.incompleteBase64(name));
  }
}

function describeIssue(issue: v.BaseIssue<unknown>): Message {
  const path = String(v.getDotPath(issue));
  if (issue.type === "strict_object" && issue.expected === "never") return damageMessages.unknownField(path);
  return issue.received === "undefined"
    ? damageMessages.missingField(path)
    : damageMessages.wrongField(path, problemOf(issue));
}

export function toFile(workspace: Workspace): string {
  return `${JSON.stringify(toData(workspace), undefined, 2)}\n`;
}

export function fromFile(bytes: Uint8Array): Workspace {
  if (bytes.length > MOST_FILE_BYTES) throw tooLargeError(MOST_DATA_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw damagedError(error instanceof SyntaxError ? damageMessages.notJson(error.message) : damageMessages.notUtf8());
  }
  return fromData(data);
}
