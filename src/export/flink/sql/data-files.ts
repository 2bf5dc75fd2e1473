import { type Connector, connectorOf } from "../../../sql/connectors/connector.ts";
import { csvCells } from "../../../sql/connectors/formats/csv-cells.ts";
import type { CsvDialect } from "../../../sql/connectors/formats/format.ts";
import type { OpenedFile } from "../../../sql/connectors/message-file.ts";
import type { RecordedSqlRun } from "./recorded-run.ts";
import { inputOf, messagesIn, openedFilesOf, type ReadTable, unlessBad } from "./tables.ts";

/** Plain ASCII, below the data folder, and with no part that Flink would skip. */
const OWN_PATH = /^(?:[a-z\d][\w.=-]*\/)*[a-z\d][\w.=-]*$/i;

/** The files of a table with a relative path, as Flink reads them. Undefined if the project cannot have them. */
export function dataFilesOf(read: ReadTable, run: RecordedSqlRun): [path: string, text: string][] | undefined {
  const connector = connectorOf(read.table);
  if (connector.path === undefined) return undefined;
  const start = connector.path.replace(/^\.\/|\/$/g, "");
  const files = openedFilesOf(read, run).files.map((file): [string, string] => [
    start + file.input.name.slice(inputOf(connector, run).length),
    linesOf(file, connector)
      .map((line) => `${line}\n`)
      .join(""),
  ]);
  return files.every(([path]) => OWN_PATH.test(path)) ? files.map(([path, text]) => [`data/${path}`, text]) : undefined;
}

/** Flink's CSV has no header, so under one the cells are put in the order of the table's columns. */
function linesOf(file: OpenedFile, { options, format: { csv } }: Connector): string[] {
  if (!file.rowFormat.options.header) return messagesIn(file);
  const places = file.layout!.cells.filter(
    (_, at) => options.table.columns[at]!.kind === "physical" && !file.fromPath.has(at),
  );
  return messagesIn(file).map((message) => {
    const cells = unlessBad(() => csvCells(message, csv));
    return places.map((place) => cellOf(cells[place], csv)).join(csv.delimiter);
  });
}

function cellOf(text: string | undefined, { delimiter, quote, escape, nullLiteral = "" }: CsvDialect): string {
  if (text === undefined) return nullLiteral;
  const escaped = escape ? text.replaceAll(escape, () => escape + escape) : text;
  const needsQuotes = quote && (text.includes(delimiter) || text.includes(quote) || /[\r\n]|^\s*#/.test(text));
  return needsQuotes ? quote + escaped.replaceAll(quote, () => quote + quote) + quote : escaped;
}
