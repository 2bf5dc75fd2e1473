import { distinctNamesOf } from "../../explain/operator-names.ts";
import { codeFilesOf } from "../../languages/languages.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { JobDescription, OperatorInfo, SourceInfo } from "../../trace/job.ts";
import { foundName, wantedName } from "../../workspace/stand-ins.ts";
import { type Contents, dataOf, type Input, inputOf } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";

export interface InputTab {
  /** The id of a file's or socket's tab is its name, whether or not a source reads it. */
  id: string;
  name: string;
  /** The file or socket, or undefined for a source whose records come from the code. */
  input?: Input;
  /** The source that reads the input, as the code last described it. */
  source?: SourceInfo;
  /** The id of that source in the run that is drawn. */
  operator?: number;
  /** A source that has no file yet, or a socket of Java that has no lines. */
  missing?: OperatorInfo;
}

/** Makes a tab for every file and socket of the document, and for each other source of the run, in the code's order. */
export function inputTabsOf(
  contents: Contents,
  job: JobDescription | undefined,
  run: TracedRun | undefined,
): InputTab[] {
  const tabs: (InputTab & { order: number })[] = [];
  const names = job ? namesIn(job, contents) : [];
  for (const described of job?.operators ?? []) {
    const { id, name, source } = described;
    const input = inputIn(contents, source);
    if (!input) continue;
    const nth = readersOf(contents, job, input).findIndex((reader) => reader.id === id);
    const missing = !dataOf(contents, input);
    if (missing && source!.standIn && nth === 0)
      tabs.push({ id: input.name, name: source!.standIn.reads ? input.name : name, missing: described, order: id });
    if (missing) continue;
    const operator = readersOf(contents, run?.job, input)[nth]?.id;
    // Each scan of a table has the table's name, and its own fates.
    const own = contents.language === "java" && (!source!.standIn || source!.standIn.reads) ? input.name : name;
    const hasNamesake = (other: OperatorInfo): boolean =>
      other.id !== id && other.source !== undefined && other.name === own;
    const title = job!.operators.some(hasNamesake) || tabs.some((tab) => tab.name === own) ? names[id]! : own;
    const isSilent = contents.language === "java" && input.kind === "socket" && !contents.sockets[input.name]?.length;
    const tab = { id: nth === 0 ? input.name : `#${id}`, name: title, input, source, operator, order: id };
    tabs.push(isSilent && nth === 0 ? { ...tab, missing: described } : tab);
  }
  const namesInRun = run ? namesIn(run.job, run.contents) : [];
  for (const { id, source } of run?.job.operators ?? [])
    if (source && !inputOf(source)) tabs.push({ id: `inline ${id}`, name: namesInRun[id]!, operator: id, order: id });
  tabs.sort((a, b) => a.order - b.order);

  const sockets = Object.entries(contents.sockets).filter(([, lines]) => lines.length > 0);
  const others = [
    ...contents.files.map(({ name }): Input => ({ kind: "file", name })),
    ...sockets.map(([name]): Input => ({ kind: "socket", name })),
  ].filter(({ name }) => !tabs.some(({ id }) => id === name));
  return [...tabs, ...others.map((input) => ({ id: input.name, name: input.name, input }))];
}

function namesIn(job: JobDescription, contents: Contents): string[] {
  return distinctNamesOf(job, codeFilesOf(contents), text.explain.names);
}

/**
 * Finds a source's input. A table looks for several file names, and a failed run may not have resolved which one it
 * reads.
 */
function inputIn(contents: Contents, source: SourceInfo | undefined): Input | undefined {
  const table = source?.standIn;
  return table ? { kind: "file", name: foundName(contents, table) ?? wantedName(table) } : inputOf(source);
}

function readersOf(contents: Contents, job: JobDescription | undefined, { name }: Input): OperatorInfo[] {
  return job?.operators.filter(({ source }) => inputIn(contents, source)?.name === name) ?? [];
}
