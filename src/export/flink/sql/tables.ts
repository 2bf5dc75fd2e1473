import { CodedError } from "../../../messages/message.ts";
import { type Connector, connectorOf } from "../../../sql/connectors/connector.ts";
import { type Datagen, generatedArrival, generatedCount } from "../../../sql/connectors/datagen.ts";
import type { Deliveries } from "../../../sql/connectors/deliveries.ts";
import type { OpenedFile } from "../../../sql/connectors/message-file.ts";
import { metadataReader } from "../../../sql/connectors/metadata.ts";
import { Draw } from "../../../sql/connectors/random-values.ts";
import { standInOf } from "../../../sql/connectors/stand-in.ts";
import { openTableFiles } from "../../../sql/connectors/table-files.ts";
import { neededColumns } from "../../../sql/connectors/table-rows.ts";
import { readWatermarkOptions } from "../../../sql/connectors/watermarks.ts";
import { nodesOf } from "../../../sql/plan/nodes.ts";
import type { StatementPlan } from "../../../sql/script.ts";
import type { TableSettings } from "../../../sql/settings.ts";
import type { TableDefinition } from "../../../sql/table.ts";
import type { RowKind } from "../../../types/rows/row-base.ts";
import { rowAsJson } from "./json-values.ts";
import type { RecordedSqlRun } from "./recorded-run.ts";

/** A table that the script reads, however many times. */
export interface ReadTable {
  table: TableDefinition;
  isNeeded: boolean[];
  settings: TableSettings;
}

/** This and `RecordedMessage` are as `SqlRecording.java` describes them. */
export interface RecordedTable {
  name: string;
  path?: string;
  isDecoded: boolean;
  isTopic: boolean;
  idleTimeout: number;
  partitions: number;
  isBounded: boolean;
  messages: RecordedMessage[];
}

interface RecordedMessage {
  arrival: number;
  partition?: number;
  timestamp?: number;
  text: string;
  kind?: RowKind;
  metadata?: string;
}

export function tablesReadBy(plans: readonly StatementPlan[]): ReadTable[] {
  const tables = new Map<string, ReadTable>();
  for (const { sinks, settings } of plans) {
    for (const node of nodesOf(sinks)) {
      if (node.kind !== "TableSourceScan") continue;
      const { table, used } = node;
      const key = JSON.stringify([table.name, table.options.get("path")?.value]);
      const isNeeded = neededColumns(table, used).map((is, at) => is || !!tables.get(key)?.isNeeded[at]);
      tables.set(key, { table, isNeeded, settings });
    }
  }
  return [...tables.values()];
}

export function recordedTableOf(read: ReadTable, run: RecordedSqlRun): RecordedTable {
  const { name, options, watermark } = read.table;
  const connector = connectorOf(read.table);
  const { datagen, isTopic = false } = connector;
  const rows = datagen ? generatedRows(read, datagen, run.settings.cutOff) : storedRows(read, connector, run);
  const ownTimeout = isTopic ? readWatermarkOptions(connector.options).idleTimeout : undefined;
  rows.messages.sort((a, b) => a.arrival - b.arrival);
  return {
    name,
    path: options.get("path")?.value,
    isTopic,
    idleTimeout: watermark ? (ownTimeout ?? read.settings.idleTimeout) : 0,
    ...rows,
    isBounded: run.settings.bounded ?? rows.isBounded,
  };
}

/** The name under which a table's rows were found. */
export function inputOf(connector: Connector, { files }: RecordedSqlRun): string {
  return standInOf(connector).names.find((name) => files.has(name)) ?? "";
}

export function openedFilesOf({ table, isNeeded }: ReadTable, run: RecordedSqlRun): Deliveries {
  const connector = connectorOf(table);
  return openTableFiles(connector, run.files.get(inputOf(connector, run)) ?? [], isNeeded, {
    onRemark() {},
    onIgnored() {},
  });
}

export function messagesIn({ batches }: OpenedFile): string[] {
  return [...batches].flatMap(({ records }) => records);
}

/** Whether Flink's own decoder takes the file's messages as they are. */
function isInOwnFormat({ rowFormat, fromPath }: OpenedFile, { format: { syntax } }: Connector): boolean {
  const { format, options } = rowFormat;
  if (fromPath.size > 0) return false;
  if (format === "csv") return syntax === "csv" && !options.header;
  return format === "text" || (syntax === "json" && !options.kafkaConsole);
}

/** A message that cannot be read has either been skipped, or has failed the run. */
export function unlessBad<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof CodedError) return [];
    throw error;
  }
}

type Rows = Omit<RecordedTable, "name" | "path" | "isTopic" | "idleTimeout">;

/** Each row counts as a partition, so that the subtasks take them in turn. */
function generatedRows({ table, settings }: ReadTable, datagen: Datagen, cutOff: number): Rows {
  const draw = new Draw(settings.zone);
  const messages = Array.from({ length: generatedCount(datagen, cutOff) }, (_, number) => {
    const arrival = generatedArrival(datagen, number);
    const values = datagen.generators.map(
      (generate, at) => generate?.(draw.of(table.name, at, number, arrival)) ?? null,
    );
    return { arrival, partition: number, text: physicalAsJson(table, values) };
  });
  return { isDecoded: true, partitions: messages.length, isBounded: datagen.count < Infinity, messages };
}

function storedRows(read: ReadTable, connector: Connector, run: RecordedSqlRun): Rows {
  const { table, settings } = read;
  const deliveries = openedFilesOf(read, run);
  const { files } = deliveries;
  const isDecoded = files.some((file) => !isInOwnFormat(file, connector));
  const metadata = table.columns.flatMap((column) =>
    column.kind === "metadata"
      ? { ...column, name: column.key, read: metadataReader(column, connector, deliveries, settings.zone) }
      : [],
  );
  const messages = files.flatMap(messagesIn).flatMap((text, number): RecordedMessage[] => {
    const file = deliveries.fileOf(number);
    const changes = isDecoded || metadata.length > 0 ? unlessBad(() => file.decode(text)) : [];
    const delivery = {
      arrival: deliveries.arrivals.at(number),
      partition: deliveries.partitions.at(number) || undefined,
      timestamp: connector.isTopic ? deliveries.timestamps.at(number) : undefined,
      metadata:
        metadata.length > 0
          ? rowAsJson(
              metadata,
              metadata.map(({ read }) => read(number, changes[0]?.message)),
            )
          : undefined,
    };
    if (!isDecoded) return [{ ...delivery, text }];
    return changes.map(({ kind, values }) => {
      for (const [position, value] of file.fromPath) values[position] = value;
      return { ...delivery, kind, text: physicalAsJson(table, values) };
    });
  });
  return { isDecoded, partitions: deliveries.partitionCount, isBounded: !connector.staysOpen, messages };
}

function physicalAsJson({ columns }: TableDefinition, values: readonly unknown[]): string {
  const isPhysical = (_: unknown, at: number): boolean => columns[at]!.kind === "physical";
  return rowAsJson(columns.filter(isPhysical), values.filter(isPhysical));
}
