import { type JobDescription, matchingName, type StandInInfo } from "../trace/job.ts";
import { baseName, type Contents, type DataFile } from "./workspace.ts";

/** The job's tables that read a file, each once. */
export function standInsOf(job: JobDescription | undefined): StandInInfo[] {
  const tables = job?.operators.flatMap(({ source }) => source?.standIn ?? []) ?? [];
  return tables.filter(({ names }, place) => place === tables.findIndex((other) => other.names[0] === names[0]));
}

/** The name of the file that a table reads, or undefined if the workspace has none for it. */
export function foundName({ files }: Pick<Contents, "files">, { names }: StandInInfo): string | undefined {
  const known = files.map(({ name }) => name);
  return names.flatMap((name) => matchingName(baseName(name), known) ?? [])[0];
}

/** Whether a table looks for its rows under this name. */
export function couldRead({ names }: StandInInfo, fileName: string): boolean {
  return names.some((name) => matchingName(baseName(name), [fileName]) !== undefined);
}

/** The name under which a table finds rows that are written in its own format. */
export function wantedName({ names }: StandInInfo): string {
  return baseName(names[0]!);
}

/** Picks the name that suits a file's format, among the names that a table looks for. */
export function nameForRows(table: StandInInfo, { name, bytes }: DataFile): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 100)).trimStart();
  const isCsv = !/^[[{]/.test(start) && !/\.(jsonl?|ndjson)$/i.test(name) && !/\t\{|^\w+:\d/.test(start);
  const extension = isCsv ? ".csv" : start.startsWith("[") ? ".json" : ".jsonl";
  return table.isPath ? wantedName(table) : (table.names.find((each) => each.endsWith(extension)) ?? wantedName(table));
}
