// Reads the whole of a file, or of a socket's text, into a list of records.
import type { SourceOrigin } from "../../api/graph.ts";
import { remarksOnBadRows, sift } from "../../formats/bad-rows.ts";
import { parseColumns } from "../../formats/csv-columns.ts";
import type { ParsedFile } from "../../formats/parsed-file.ts";
import { PARSERS } from "../../formats/parsers.ts";
import { describeRemark } from "../../formats/remark.ts";
import { amongLines } from "../../formats/stray-cells.ts";
import { decodeText, withPlainBreaks } from "../../formats/text-file.ts";
import type { FileSourceOptions } from "../../functions/sources.ts";
import type { FeedHost } from "./feed-host.ts";
import type { InputData } from "./feed.ts";
import type { RecordList } from "./list-feed.ts";

export function readSocketList(
  { name, delimiter }: Extract<SourceOrigin, { kind: "socket" }>,
  { bytes, staysOpen }: InputData,
): RecordList {
  const records = decodeText(name, bytes, {}).split(withPlainBreaks(delimiter));
  if (records.at(-1) === "") records.pop();
  return { records, staysOpen };
}

export function readFileList(
  origin: Extract<SourceOrigin, { kind: "file" }>,
  { bytes }: InputData,
  host: FeedHost,
): RecordList {
  const { nodes, strayCells } = host.context.evaluation.plan.graph;
  const { declared } = nodes[host.info.id]!;
  const parsed: ParsedFile<unknown> =
    origin.format === "csv" && declared?.kind === "binaryRow"
      ? parseColumns(origin.name, bytes, origin.options, declared.row)
      : PARSERS[origin.format](origin.name, bytes, origin.options);
  const checked = check(parsed, origin.options, host);
  for (const remark of [...checked.remarks, ...remarksOnBadRows(checked.badRows)])
    host.remark(describeRemark(origin.name, remark));
  for (const column of parsed.strayColumns ?? [])
    strayCells.add(checked.lines.length === parsed.lines.length ? column : amongLines(column, checked.lines));
  return checked;
}

function check(
  parsed: ParsedFile<unknown>,
  { check, skipBadRows }: FileSourceOptions<unknown>,
  host: FeedHost,
): ParsedFile<unknown> {
  if (!check) return parsed;
  if (skipBadRows) return sift(parsed, (record) => check(record));
  parsed.records.forEach((record, row) => {
    host.setCurrent(record, row, parsed.lines[row]!);
    check(record);
  });
  return parsed;
}
