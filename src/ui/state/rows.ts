import type { SourceInfo } from "../../trace/job.ts";

import { showValue } from "../../types/show.ts";
import { readFromFile } from "../../workspace/code-edits.ts";
import { RowText } from "../../workspace/row-text.ts";
import { change } from "./documents.ts";
import { baseName, type Inputs, inputBytes } from "./inputs.ts";
import { LIMITS } from "./limits.ts";
import { currentDocument, type Picture, usePage } from "./store.ts";
import { undoably } from "./undo.ts";

const LINES = { format: "text", options: {} } as const;

/** Edits are written back as UTF-8, on this thread. */
export function isEditable({ inputs }: Picture, source: SourceInfo | undefined): boolean {
  if (source?.input === undefined || source.file?.options.encoding !== undefined) return false;
  return (inputBytes(inputs, source)?.length ?? Infinity) <= LIMITS.editableBytes;
}

/** A source's rows as they are now. If the last edit broke its file, they are those that the table still shows. */
export function rowsOf(picture: Picture, source: SourceInfo): RowText {
  const state = usePage.getState();
  const parse = (inputs: Inputs): RowText =>
    RowText.parse(source.input!, inputBytes(inputs, source)!, source.file ?? LINES);
  try {
    return parse({ document: currentDocument(state), files: state.files });
  } catch {
    return parse(picture.inputs);
  }
}

/** `follow` is the row to select once the run is back. */
export function writeRows(
  operator: number,
  source: SourceInfo,
  rows: RowText,
  follow?: number,
  gesture?: unknown,
): void {
  const name = baseName(source.input!);
  usePage.setState({ followRow: { operator, row: follow ?? -1 } });
  if (source.origin === "socket")
    change(({ sockets }) => ({ sockets: { ...sockets, [source.input!]: rows.rows } }), gesture);
  else if (usePage.getState().files.some((file) => file.name === name)) {
    const edited = { name, bytes: new TextEncoder().encode(rows.text) };
    undoably(({ files }) => ({ files: files.map((file) => (file.name === name ? edited : file)) }), gesture);
  } else change(({ files }) => ({ files: { ...files, [name]: rows.text } }), gesture);
}

/** The change that moves a source's inline records to a file, if they can be moved and read back the same. */
export function moveToFile(
  { trace, inputs: { document, files } }: Picture,
  operator: number,
): (() => void) | undefined {
  const { line, source } = trace.job.operators[operator]!;
  const sharesLine = trace.job.operators.some((other) => other.source && other.id !== operator && other.line === line);
  if (source?.origin !== "collection" || sharesLine || trace.arrivalCount(operator) > LIMITS.movableRows)
    return undefined;
  const reads = trace
    .history(operator)
    .arrivals.map(({ record }) => trace.sourceRowOf(record)!)
    .sort((a, b) => a.row - b.row);
  const records = reads.map(({ record }) => trace.valueOf(record));
  const form = reads.every(({ record }) => trace.isWhole(record))
    ? RowText.fileOf(records, (read) => showValue(read) === showValue(records))
    : undefined;
  if (!form) return undefined;

  const isTaken = (name: string): boolean => name in document.files || files.some((file) => file.name === name);
  let name = `rows.${form.extension}`;
  for (let copy = 2; isTaken(name); copy++) name = `rows-${copy}.${form.extension}`;
  const code = readFromFile(document.code, line, form.reader, name);
  if (code === undefined) return undefined;
  return () => {
    change((current) => ({ code, files: { ...current.files, [name]: form.text } }));
    usePage.setState({ inputTab: name });
  };
}
