import { csvCells } from "../../../sql/connectors/formats/csv-cells.ts";
import { ANY_FORMAT } from "../../../sql/connectors/formats/format.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { type ClassObject, classObjectNamed } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import { exception } from "../../runtime/throwable.ts";
import { typeOfClass } from "../flink/types/extraction.ts";
import type { CompositeType, TypeInfo } from "../flink/types/type-info.ts";
import type { Location } from "../io/files.ts";
import { flinkObjectMapper } from "../json/jackson/mapper.ts";
import { javaException } from "../lang/exceptions.ts";
import {
  parseByte,
  parseDouble,
  parseFloat,
  parseInt,
  parseLong,
  parseShort,
  unlessMalformed,
} from "../lang/number-parsing.ts";
import { illegalArgument } from "../util/iteration.ts";
import { FLINK_PATH, LineFormat } from "./file-sources.ts";
import { instanceOf } from "./instances.ts";

// The formats that read a POJO from each line of a CSV file.

/** Each reader returns the engine's value, or undefined for a cell that does not fit. */
const CELL_READERS: Partial<Record<string, (cell: string) => unknown>> = {
  String: (cell) => cell,
  Boolean: (cell) => (/^(true|1)$/i.test(cell) ? true : /^(false|0)$/i.test(cell) ? false : undefined),
  Byte: parseByte,
  Short: parseShort,
  Integer: parseInt,
  Long: parseLong,
  Float: parseFloat,
  Double: parseDouble,
};

class PojoCsvInputFormat extends LineFormat {
  delimiter = ",";
  quote: string | undefined = undefined;
  skipsHeader = false;
  isLenient = false;

  constructor(
    { path }: Location,
    private readonly pojo: CompositeType,
    private readonly columns: readonly string[],
  ) {
    super();
    this.path = path;
    for (const name of columns) {
      const field = pojo.fields[pojo.names.indexOf(name)];
      if (!field) throw illegalArgument(`Field "${name}" is not a member of POJO class ${pojo.className}`);
      if (!CELL_READERS[field.physical.kind])
        throw illegalArgument(`The type '${field.className}' is not supported for the CSV input format.`);
    }
  }

  override get type(): TypeInfo {
    return this.pojo;
  }

  override read(line: string, number: number): unknown[] {
    const { pojo, delimiter, quote } = this;
    if (number === 0 && this.skipsHeader) return [];
    const cells = quote === undefined ? line.split(delimiter) : csvCells(line, { ...ANY_FORMAT.csv, delimiter, quote });
    const record = instanceOf(classObjectNamed(pojo.className));
    for (const [place, name] of this.columns.entries()) {
      const [position, cell] = [pojo.names.indexOf(name), cells[place]];
      const field = pojo.fields[position]!;
      const value =
        cell === undefined ? undefined : unlessMalformed(() => CELL_READERS[field.physical.kind]!(cell), undefined);
      if (value !== undefined) pojo.write(record, position, field.toJava(value));
      else if (this.isLenient) return [];
      else
        throw exception(
          "org.apache.flink.api.common.io.ParseException",
          cell === undefined ? `Row too short: ${line}` : `Line could not be parsed: '${line}'`,
        );
    }
    return [record];
  }
}

function setting<Name extends "delimiter" | "skipsHeader" | "isLenient">(name: Name) {
  return function (this: PojoCsvInputFormat, value: PojoCsvInputFormat[Name]): void {
    this[name] = value;
  };
}

javaException("org.apache.flink.api.common.io.ParseException", "RuntimeException");
javaClass(
  "class org.apache.flink.api.java.io.PojoCsvInputFormat<OUT> extends FileInputFormat<OUT>",
  PojoCsvInputFormat,
  {
    [`PojoCsvInputFormat(${FLINK_PATH}, PojoTypeInfo<OUT>)`](path: Location, type: CompositeType) {
      return new this(path, type, type.names);
    },
    [`PojoCsvInputFormat(${FLINK_PATH}, PojoTypeInfo<OUT>, String[])`](
      path: Location,
      type: CompositeType,
      { items }: JavaArray<string>,
    ) {
      return new this(path, type, items);
    },
    "void setFieldDelimiter(String)": setting("delimiter"),
    "void setSkipFirstLineAsHeader(boolean)": setting("skipsHeader"),
    "void setLenient(boolean)": setting("isLenient"),
    "void enableQuotedStringParsing(char)"(quote: number) {
      this.quote = String.fromCharCode(quote);
    },
  },
);

/** Jackson reads the cells. Its columns are in the order of `@JsonPropertyOrder`, and then in that of their names. */
class CsvReaderFormat extends LineFormat {
  private readonly pojo: TypeInfo;
  private readonly columns: string[];

  constructor(private readonly target: ClassObject) {
    super();
    this.pojo = typeOfClass(target);
    const order = target
      .symbol!.annotations.find(({ simpleName }) => simpleName === "JsonPropertyOrder")
      ?.values.get("value");
    this.columns = [...new Set([...([order ?? []].flat() as string[]), ...((this.pojo as CompositeType).names ?? [])])];
  }

  override get type(): TypeInfo {
    return this.pojo;
  }

  override read(line: string): unknown[] {
    const { columns } = this;
    const cells = csvCells(line, ANY_FORMAT.csv);
    if (cells.length > columns.length)
      throw exception("IOException", `Too many entries: expected at most ${columns.length}`);
    const json = JSON.stringify(Object.fromEntries(cells.map((cell, place) => [columns[place], cell])));
    return [flinkObjectMapper().readValue(json, this.target)];
  }
}

javaClass("class org.apache.flink.formats.csv.CsvReaderFormat<T> implements StreamFormat<T>", CsvReaderFormat, {
  "static <T> CsvReaderFormat<T> forPojo(Class<T>)": (target: ClassObject) => new CsvReaderFormat(target),
});
