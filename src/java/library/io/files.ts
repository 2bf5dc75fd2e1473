import { LARGEST_NAMED_FILE_MEGABYTES } from "../../../engine/settings.ts";
import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { currentEvaluation } from "../../runtime/evaluation.ts";
import { hashCode, JavaObject } from "../../runtime/object.ts";
import { remark } from "../../runtime/output.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import type { Charset } from "../text/charset.ts";
import { ArrayList } from "../util/array-list.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { BufferedReader, byteArray, charsetOf, constructorsFrom } from "./readers.ts";

// A program can read the files beside it that it names. It cannot write any.

export const lastPartOf = (path: string): string => path.replace(/[/\\]+$/, "").replace(/^.*[/\\]/, "");

/** Finds the file at a path, or else one with the same last part. Returns undefined if there is none. */
export function findFile(path: string): Uint8Array | undefined {
  const files = [...(currentEvaluation().host.files ?? [])].filter(([name]) => lastPartOf(name) === lastPartOf(path));
  if (files.length === 0) throw new CodedError(javaConnectorMessages.unnamedFile(path));
  const present = files.filter(([, file]) => file !== "missing");
  const [, file] = present.find(([name]) => path.endsWith(name)) ?? present[0] ?? [];
  if (file === "too large") throw new CodedError(javaConnectorMessages.largeFile(path, LARGEST_NAMED_FILE_MEGABYTES));
  return file as Uint8Array | undefined;
}

/**
 * Like `findFile`, for a file that the program depends on. A program's own handling of a missing file seldom says what
 * to do.
 */
export function readFile(path: string): Uint8Array | undefined {
  const bytes = findFile(path);
  if (!bytes) remark(javaConnectorMessages.missingFile(lastPartOf(path)));
  return bytes;
}

/** Anything that only stands for a path: a `File`, a `Path`, a `URI`. */
export class Location extends JavaObject {
  constructor(readonly path: string) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && (other as this).path === this.path;
  }

  override hashCode(): number {
    return hashCode(this.path);
  }

  override toString(): string {
    return this.path;
  }

  override toPlain(): unknown {
    return this.path;
  }
}

export class JavaFile extends Location {}
export class FilePath extends Location {}
export class Uri extends Location {}

export const pathOf = (place: Location | string | null): string =>
  place instanceof Location ? place.path : requireNonNull(place);

function joined(...parts: (Location | string | null)[]): string {
  const path = parts.map(pathOf).filter(Boolean).join("/");
  return path
    .replace(/^file:/, "")
    .replace(/\/+/g, "/")
    .replace(/(?<=.)\/$/, "");
}

function ownPath(this: Location): string {
  return this.path;
}

function exists(place: Location): boolean {
  return findFile(place.path) !== undefined;
}

function open(place: Location | string): Uint8Array {
  const bytes = readFile(pathOf(place));
  if (!bytes) throw exception("FileNotFoundException", `${pathOf(place)} (No such file or directory)`);
  return bytes;
}

const isThere: Members<Location> = Object.fromEntries(
  ["exists", "isFile", "canRead"].map((name) => [
    `boolean ${name}()`,
    function (this: Location) {
      return exists(this);
    },
  ]),
);

javaClass("class java.io.File implements Serializable", JavaFile, {
  ...constructorsFrom("File", ["String", "String, String", "File, String", "URI"], joined),
  ...isThere,
  "static final String separator": () => "/",
  "static final char separatorChar": () => 47,
  "String getPath()": ownPath,
  // There is no working folder to put before the path.
  "String getAbsolutePath()": ownPath,
  "String getCanonicalPath() throws IOException": ownPath,
  "String getName()"() {
    return lastPartOf(this.path);
  },
  "long length()"() {
    return findFile(this.path)?.length ?? 0;
  },
  "java.nio.file.Path toPath()"() {
    return new FilePath(this.path);
  },
  "URI toURI()"() {
    return new Uri(`file:${this.path}`);
  },
});

javaClass(
  "class java.io.FileInputStream extends InputStream",
  constructorsFrom("FileInputStream", ["String", "File"], open),
);
javaClass(
  "class java.io.FileReader extends InputStreamReader",
  constructorsFrom(
    "FileReader",
    ["String", "File", "String, Charset", "File, Charset"],
    (place: Location | string, charset?: Charset) => charsetOf(charset).decode(open(place)),
  ),
);

const pathFrom = (first: Location | string, more?: JavaArray<string>): FilePath =>
  new FilePath(joined(first, ...(more?.items ?? [])));

function itself(this: Location): Location {
  return this;
}

javaClass("interface java.nio.file.Path", FilePath, {
  "static Path of(String, String...)": pathFrom,
  "static Path of(URI)": pathFrom,
  "Path toAbsolutePath()": itself,
  "Path resolve(String)"(other: string) {
    return pathFrom(other.startsWith("/") ? other : joined(this, other));
  },
  "Path getFileName()"() {
    return new FilePath(lastPartOf(this.path));
  },
  "File toFile()"() {
    return new JavaFile(this.path);
  },
  "URI toUri()"() {
    return new Uri(`file:${this.path}`);
  },
});
javaClass("final class java.nio.file.Paths", {
  "static Path get(String, String...)": pathFrom,
  "static Path get(URI)": pathFrom,
});
javaException("java.nio.file.NoSuchFileException", "IOException");

function bytesAt({ path }: FilePath): Uint8Array {
  const bytes = readFile(path);
  if (!bytes) throw exception("NoSuchFileException", path);
  return bytes;
}

const readerAt = (path: FilePath, charset?: Charset): BufferedReader =>
  new BufferedReader(charsetOf(charset).decode(bytesAt(path)));

function withCharset(head: string, use: (reader: BufferedReader) => unknown): Members {
  const read = (path: FilePath, charset?: Charset): unknown => use(readerAt(path, charset));
  return {
    [`static ${head}(Path) throws IOException`]: read,
    [`static ${head}(Path, Charset) throws IOException`]: read,
  };
}

javaClass("final class java.nio.file.Files", {
  "static boolean exists(Path)": exists,
  "static long size(Path) throws IOException": (path: FilePath) => bytesAt(path).length,
  "static byte[] readAllBytes(Path) throws IOException": (path: FilePath) => byteArray(bytesAt(path)),
  ...withCharset("String readString", (reader) => reader.rest()),
  ...withCharset("List<String> readAllLines", (reader) => new ArrayList([...reader.lines()])),
  ...withCharset("Stream<String> lines", (reader) => streamOf(reader.lines())),
  ...withCharset("BufferedReader newBufferedReader", (reader) => reader),
});
