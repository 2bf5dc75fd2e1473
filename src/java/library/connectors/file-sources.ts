import type { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject } from "../../runtime/object.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import type { JavaEnvironment, JavaSource } from "../flink/wrappers.ts";
import { lastPartOf, Location, pathOf } from "../io/files.ts";
import { constructorsFrom } from "../io/readers.ts";
import { illegalArgument } from "../util/iteration.ts";
import { addLineSource, type LineSource } from "./line-sources.ts";
import { passedOver } from "./settings.ts";
import { SOURCE_PACKAGE } from "./source-functions.ts";
import { BuiltInSource, ENVIRONMENT, type SourceRequest } from "./sources.ts";

const FILES = "org.apache.flink.connector.file.src";
export const FLINK_PATH = "org.apache.flink.core.fs.Path";

class FlinkPath extends Location {}

function checkedPath(...parts: (Location | string)[]): string {
  const path = parts.map(pathOf).join("/");
  if (path === "") throw illegalArgument("Can not create a Path from an empty string");
  return path;
}

javaClass(`class ${FLINK_PATH} implements Serializable`, FlinkPath, {
  ...constructorsFrom("Path", ["String", "URI", "String, String", "Path, String"], checkedPath),
  "static Path fromLocalFile(File)": ({ path }: Location) => new FlinkPath(path),
  "String getPath()": "toString",
  "String getName()"() {
    return lastPartOf(this.path);
  },
});

/** A format of Flink's that reads a file line by line. This one gives each line as it is. */
export class LineFormat extends JavaObject {
  /** An input format knows its file. */
  path: string | undefined = undefined;

  constructor(public encoding: string | undefined = undefined) {
    super();
  }

  get type(): TypeInfo {
    return BASIC_TYPES.String;
  }

  /** `number` counts a file's lines from 0. */
  read(line: string, _number: number): unknown[] {
    return [line];
  }
}

class FileSource extends BuiltInSource {
  isBounded = true;

  constructor(
    private readonly format: LineFormat,
    private readonly paths: readonly string[],
  ) {
    super();
    if (paths.length === 0) throw illegalArgument("paths must not be empty");
  }

  addTo(request: SourceRequest): JavaSource {
    const { paths: places, isBounded, format } = this;
    const encoding = /^utf-?8$/i.test(format.encoding ?? "") ? undefined : format.encoding;
    const open: LineSource["open"] =
      () =>
      ({ value, line }) =>
        format.read(value!, line - 1);
    return addLineSource(request, { reads: "file", places, type: format.type, isBounded, encoding, open });
  }
}

class FileSourceBuilder extends JavaObject {
  constructor(readonly source: FileSource) {
    super();
  }
}

javaClass(`interface ${FILES}.reader.StreamFormat<T> extends Serializable`);
javaClass(`class ${FILES}.reader.TextLineInputFormat implements StreamFormat<String>`, LineFormat, {
  ...constructorsFrom("TextLineInputFormat", ["", "String"], (encoding?: string) => encoding),
}).alsoKnownAs(`${FILES}.reader.TextLineFormat`);

javaClass(`final class ${FILES}.FileSource<T> implements Source<T, Object, Object>`, FileSource, {
  [`static <T> FileSourceBuilder<T> forRecordStreamFormat(StreamFormat<T>, ${FLINK_PATH}...)`]: (
    format: LineFormat,
    { items }: JavaArray<Location>,
  ) => new FileSourceBuilder(new FileSource(format, items.map(pathOf))),
});
javaClass(`final class ${FILES}.FileSource.FileSourceBuilder<T>`, FileSourceBuilder, {
  "FileSourceBuilder<T> monitorContinuously(Duration)"() {
    this.source.isBounded = false;
    return this;
  },
  "FileSourceBuilder<T> processStaticFileSet()"() {
    this.source.isBounded = true;
    return this;
  },
  "FileSource<T> build()"() {
    return this.source;
  },
});

const MODES = javaEnum(`enum ${SOURCE_PACKAGE}.FileProcessingMode`, ["PROCESS_ONCE", "PROCESS_CONTINUOUSLY"]);

javaClass<LineFormat>("abstract class org.apache.flink.api.common.io.FileInputFormat<T> implements Serializable", {
  ...passedOver("void", "setNestedFileEnumeration(boolean)"),
  "void setFilePath(String)"(path: string) {
    this.path = path;
  },
});
javaClass(
  "class org.apache.flink.api.java.io.TextInputFormat extends FileInputFormat<String>",
  class extends LineFormat {},
  {
    [`TextInputFormat(${FLINK_PATH})`](path: Location | null) {
      return Object.assign(new this(), { path: path?.path });
    },
    "void setCharsetName(String)"(encoding: string) {
      this.encoding = encoding;
    },
  },
).alsoKnownAs("org.apache.flink.streaming.api.legacy.io.TextInputFormat");

function readFile(this: JavaEnvironment, format: LineFormat, path: string | null, mode?: LibraryEnum): JavaSource {
  if (!path?.trim()) throw illegalArgument("The file path must not be null or blank.");
  const source = new FileSource(format, [path]);
  source.isBounded = mode !== MODES.PROCESS_CONTINUOUSLY;
  return source.addTo({ env: this, name: lastPartOf(path) });
}

function readTextFile(this: JavaEnvironment, path: string | null, encoding?: string): JavaSource {
  return readFile.call(this, new LineFormat(encoding), path);
}

function createInput(this: JavaEnvironment, format: LineFormat): JavaSource {
  return readFile.call(this, format, format.path ?? null);
}

addMembers<JavaEnvironment>(ENVIRONMENT, {
  "<OUT> DataStreamSource<OUT> createInput(FileInputFormat<OUT>)": createInput,
  "<OUT> DataStreamSource<OUT> createInput(FileInputFormat<OUT>, TypeInformation<OUT>)": createInput,
  "DataStreamSource<String> readTextFile(String)": readTextFile,
  "DataStreamSource<String> readTextFile(String, String)": readTextFile,
  "<OUT> DataStreamSource<OUT> readFile(FileInputFormat<OUT>, String)": readFile,
  "<OUT> DataStreamSource<OUT> readFile(FileInputFormat<OUT>, String, FileProcessingMode, long)": readFile,
  "<OUT> DataStreamSource<OUT> readFile(FileInputFormat<OUT>, String, FileProcessingMode, long, TypeInformation<OUT>)":
    readFile,
});
