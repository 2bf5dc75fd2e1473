import type { SourceOrigin } from "../../api/graph.ts";
import type { BadRows } from "../../formats/bad-rows.ts";
import { openColumns } from "../../formats/csv-columns.ts";
import { DataFile } from "../../formats/data-file.ts";
import type { RecordFile } from "../../formats/parsed-file.ts";
import { READERS } from "../../formats/parsers.ts";
import { describeRemark, problemOf } from "../../formats/remark.ts";
import { renumberRows } from "../../formats/stray-cells.ts";
import type { FileSourceOptions } from "../../functions/sources.ts";
import type { FeedHost } from "./feed-host.ts";
import type { InputData } from "./feed.ts";
import { FileRecords } from "./file-records.ts";

/** Goes through the whole of a file, so that its mistakes and remarks come before any result. */
export function readFile(
  { name, format, options }: Extract<SourceOrigin, { kind: "file" }>,
  { bytes, chunks }: InputData,
  host: FeedHost,
): FileRecords {
  const { nodes, strayCells } = host.context.evaluation.plan.graph;
  const { declared } = nodes[host.info.id]!;
  const file = new DataFile(name, chunks ?? bytes);
  const opened: RecordFile<unknown> =
    format === "csv" && declared?.kind === "binaryRow"
      ? openColumns(file, options, declared.row)
      : READERS[format](file, options);
  const { count } = opened;
  const records = new FileRecords(
    { count, batches: file.rereadable(() => opened.batches) },
    file.isHeld,
    host.setCurrent,
  );
  const badRows = opened.badRows.merge(check(records, options, file));
  for (const remark of [...opened.remarks, ...badRows.remarks()]) host.remark(describeRemark(name, remark));
  for (const column of opened.strayColumns ?? [])
    strayCells.add(records.count === count ? column : renumberRows(column, records.batches));
  return records;
}

/** Returns the rows that it left out. */
function check(records: FileRecords, { check, skipBadRows }: FileSourceOptions<unknown>, file: DataFile): BadRows {
  const refused = file.badRows();
  if (!check) return refused;
  records.visit((record, _row, line) => {
    try {
      check(record);
      return true;
    } catch (error) {
      if (!skipBadRows) throw error;
      refused.add({ line, problem: problemOf(error) });
      return false;
    }
  });
  return refused;
}
