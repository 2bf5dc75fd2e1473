import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { isComposite, isInterval, partsOf, typeName } from "../../expressions/types.ts";
import { SqlError } from "../../span.ts";
import { closestName } from "../../../messages/closest-name.ts";
import type { Option } from "../../syntax/ast.ts";
import type { TableOptions } from "../options.ts";

export interface CsvDialect {
  delimiter: string;
  quote?: string;
  escape?: string;
  allowsComments: boolean;
  elementDelimiter: string;
  nullLiteral?: string;
}

/** How a table's messages are written, with the options that change how they are read. */
export interface Format {
  /** The format's name as the table declares it. */
  name?: string;
  /** The syntax is undefined for a format that is not read here, such as Avro. The rows may then be JSON or CSV. */
  syntax?: "json" | "csv" | "raw";
  /** What a message of a change log is wrapped in. */
  envelope?: "debezium" | "canal";
  hasChanges: boolean;
  /** What stands before the names of its options. */
  prefix: string;
  ignoresErrors: boolean;
  failsOnMissingField: boolean;
  isIso: boolean;
  includesSchema: boolean;
  /** The patterns that these fields of a Canal message have to match. */
  includes: Partial<Record<"database" | "table", RegExp>>;
  csv: CsvDialect;
}

/** The format of a table that declares none. */
export const ANY_FORMAT: Format = {
  hasChanges: false,
  prefix: "",
  ignoresErrors: false,
  failsOnMissingField: false,
  isIso: false,
  includesSchema: false,
  includes: {},
  csv: { delimiter: ",", quote: '"', allowsComments: false, elementDelimiter: ";" },
};

const READ_FORMATS = ["json", "csv", "debezium-json", "canal-json", "raw"];
const JSON_WRITING_OPTIONS = ["map-null-key.literal", "encode.decimal-as-plain-number", "encode.ignore-null-fields"];
const JAVA_ESCAPES: Record<string, string> = { t: "\t", n: "\n", r: "\r", b: "\b", f: "\f" };

/** `option` names the format, and is `format`, `key.format` or `value.format`. */
export function readFormat(tableOptions: TableOptions, option: Option): Format {
  const name = option.value;
  const options = tableOptions.under(`${option.key.slice(0, -"format".length)}${name}.`);
  const format = { ...ANY_FORMAT, name, prefix: options.keyOf("") };
  switch (name) {
    case "json":
      return { ...format, ...readJsonOptions(options), failsOnMissingField: readFailOnMissingField(options) };
    case "debezium-json":
      return {
        ...format,
        ...readJsonOptions(options),
        envelope: "debezium",
        hasChanges: true,
        includesSchema: options.boolean("schema-include"),
      };
    case "canal-json":
      return {
        ...format,
        ...readJsonOptions(options),
        envelope: "canal",
        hasChanges: true,
        includes: { database: readPattern(options, "database.include"), table: readPattern(options, "table.include") },
      };
    case "csv":
      return {
        ...format,
        syntax: "csv",
        ignoresErrors: options.boolean("ignore-parse-errors"),
        csv: readDialect(options),
      };
    case "raw":
      options.accept("charset", "endianness");
      return { ...format, syntax: "raw" };
    default:
      return { ...format, ...readOtherFormat(options, option) };
  }
}

function readOtherFormat(options: TableOptions, { value: name, valueSpan }: Option): Partial<Format> {
  const meant = /^(jsonl|ndjson|json-?lines)$/i.test(name) ? "json" : closestName(name, READ_FORMATS);
  if (meant) throw new SqlError(sqlConnectorMessages.misspeltFormat(name, meant), valueSpan);
  if (/^(maxwell|ogg)-json$/.test(name)) throw new SqlError(sqlConnectorMessages.unsupportedFormat(name), valueSpan);
  options.acceptAllUnder("");
  return name.startsWith("debezium-") ? { envelope: "debezium", hasChanges: true } : {};
}

function readJsonOptions(options: TableOptions): Pick<Format, "syntax" | "ignoresErrors" | "isIso"> {
  options.accept(...JSON_WRITING_OPTIONS, "decode.json-parser.enabled");
  options.choice("map-null-key.mode", ["FAIL", "DROP", "LITERAL"]);
  return {
    syntax: "json",
    ignoresErrors: options.boolean("ignore-parse-errors"),
    isIso: options.choice("timestamp-format.standard", ["SQL", "ISO-8601"], false) === "ISO-8601",
  };
}

function readFailOnMissingField(options: TableOptions): boolean {
  const fails = options.boolean("fail-on-missing-field");
  if (fails && options.boolean("ignore-parse-errors"))
    throw options.conflict("fail-on-missing-field", "ignore-parse-errors");
  return fails;
}

function readPattern(options: TableOptions, name: string): RegExp | undefined {
  const option = options.get(name);
  try {
    return option && new RegExp(`^(?:${option.value})$`);
  } catch {
    throw new SqlError(sqlConnectorMessages.notAPattern(option!.key, option!.value), option!.valueSpan);
  }
}

function readDialect(options: TableOptions): CsvDialect {
  function character(name: string, unescape = (text: string): string => text): string | undefined {
    const option = options.get(name);
    const text = option && unescape(option.value);
    if (!option || text!.length === 1) return text;
    throw new SqlError(sqlConnectorMessages.notOneCharacter(option.key, option.value), option.valueSpan);
  }
  options.accept("write-bigdecimal-in-scientific-notation");
  const quote = character("quote-character");
  const hasNoQuotes = options.boolean("disable-quote-character");
  if (hasNoQuotes && quote) throw options.conflict("quote-character", "disable-quote-character");
  return {
    delimiter: character("field-delimiter", unescapeJava) ?? ANY_FORMAT.csv.delimiter,
    quote: hasNoQuotes ? undefined : (quote ?? ANY_FORMAT.csv.quote),
    escape: character("escape-character"),
    allowsComments: options.boolean("allow-comments"),
    elementDelimiter: character("array-element-delimiter") ?? ANY_FORMAT.csv.elementDelimiter,
    nullLiteral: options.get("null-literal")?.value,
  };
}

function unescapeJava(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|([0-7]{1,3})|(.))/g, (_, hex?: string, octal?: string, other = "") =>
    other ? (JAVA_ESCAPES[other] ?? other) : String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal!, 8)),
  );
}

/** Rejects the columns whose types a format cannot represent. */
export function checkColumnTypes({ table }: TableOptions, { name = "", syntax }: Format): void {
  const physical = table.columns.filter(({ kind }) => kind === "physical");
  for (const column of physical) {
    if ((syntax === "csv" && !fitsCsv(column.type)) || (syntax === "json" && !fitsJson(column.type)))
      throw new SqlError(sqlConnectorMessages.typeNotInFormat(name, column.name, typeName(column.type)), column.span);
  }
  if (syntax === "raw" && (physical.length !== 1 || !["STRING", "BYTES"].includes(physical[0]!.type.kind)))
    throw new SqlError(sqlConnectorMessages.rawColumns(), table.span);
}

export function fitsCsv(type: Logical): boolean {
  const isSimple = (part: Logical): boolean => !isComposite(part) && !isInterval(part);
  return type.kind === "ARRAY" || type.kind === "ROW" ? partsOf(type).every(isSimple) : isSimple(type);
}

function fitsJson(type: Logical): boolean {
  const parts = partsOf(type);
  const isMap = type.kind === "MAP" || type.kind === "MULTISET";
  return (!isMap || parts[0]!.kind === "STRING") && parts.every(fitsJson);
}
