import { codeFilesOf, withCodeFiles } from "../../languages/languages.ts";
import { joinFiles, type Replacement, spliceFiles } from "../../languages/replacements.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import type { Work } from "../../trace/work.ts";
import { showValue } from "../../types/text/show.ts";
import {
  type Contents,
  type DataFile,
  inputOf,
  type Program,
  stoppedProgramOf,
  textFile,
} from "../../workspace/workspace.ts";
import type { RunQueue } from "../run-queue.ts";
import type { TracedRun } from "../run-result.ts";
import { inSlices } from "../time-slicing.ts";
import type { Replace } from "./fields.ts";
import { isInLastPartition, type OpenInput, recordOf, type Row, type RowSource } from "./inputs.ts";
import { type Read, readsOf } from "./reads.ts";
import type { WrittenFile } from "./row-file.ts";
import {
  arrivalCode,
  type OptionCode,
  optionsCallOf,
  partitionCode,
  readFileForSocket,
  setOptions,
  socketCallOf,
} from "./source-edits.ts";

/** How many records of each source are compared. A column whose type has changed shows up within this many. */
const MOST_RECORDS_COMPARED = 200;

/** A run on a subset of the original rows, in which each row was read as in the original run. */
export interface Candidate {
  run: TracedRun;
  rows: readonly Row[];
  /** The number that a source now gives to one of its rows, or undefined if that row is gone. */
  rowNow(source: number, row: number): number | undefined;
  /** The sources whose rows now have other arrival times or partitions, because these cannot be set for them. */
  unkept: OperatorInfo[];
}

/** Makes the edit for a source in a program's text. */
type SourceEdit = (code: string, operator: OperatorInfo) => Replacement | undefined;

/**
 * Writes some of a run's rows as a workspace, and runs that. A row's arrival and its partition may follow from its
 * position. Once a run shows that they do, they are written explicitly for that source, in its file or in the code.
 */
export class Candidates {
  /** How many runs there have been, and how many rows they had in all. */
  readonly spent = { runs: 0, rows: 0 };
  /** The files that no source reads. Java may open them itself. */
  otherFiles: readonly DataFile[];
  private readonly explicit = { arrival: new Set<RowSource>(), partition: new Set<RowSource>() };
  private readonly code: string;

  constructor(
    private readonly original: TracedRun,
    private readonly inputs: readonly OpenInput[],
    private readonly queue: RunQueue,
    private readonly signal: AbortSignal,
  ) {
    const { contents } = original;
    this.code = joinFiles(codeFilesOf(contents));
    this.otherFiles = contents.files.filter(({ name }) => !inputs.some((input) => input.name === name));
  }

  /** Makes the next run find out again which arrivals and partitions must be written explicitly. */
  resetExplicitFields(): void {
    this.explicit.arrival.clear();
    this.explicit.partition.clear();
  }

  /**
   * Runs the job on these rows, with other values if `replace` is given. Returns undefined if a topic would lose
   * partitions, or the run fails or reads the rows differently.
   */
  async run(rows: readonly Row[], replace?: Replace): Promise<Candidate | undefined> {
    const kept = new Map(
      this.inputs.map((input) => [input, rows.filter((row) => row.input === input).sort((a, b) => a.id - b.id)]),
    );
    if ([...kept].some(([{ lastPartition }, own]) => lastPartition > 0 && !own.some(isInLastPartition)))
      return undefined;
    this.spent.runs++;
    this.spent.rows += rows.length;
    const run = await this.queue(this.contentsOf(kept, replace), this.signal);
    if (run.kind === "failed" || run.job.operators.length !== this.original.job.operators.length) return undefined;
    const verdict = await inSlices(this.compare(run, kept, replace !== undefined), this.signal);
    return verdict === "again" ? this.run(rows) : verdict && { run, rows, ...verdict };
  }

  private *compare(
    run: TracedRun,
    kept: ReadonlyMap<OpenInput, readonly Row[]>,
    areReplaced: boolean,
  ): Work<Pick<Candidate, "rowNow" | "unkept"> | "again" | undefined> {
    const numbers = new Map<number, Map<number, number>>();
    const unkept = new Set<OperatorInfo>();
    let needsMore = false;
    for (const [input, rows] of kept) {
      for (const source of input.sources) {
        const { operator } = source;
        const [before, now] = [readsBy(source, rows), yield* readsOf(run, operator.id)];
        if (before.length !== now.length) return undefined;
        // A table's types are declared, and its rows may hold their offsets, which do change.
        const mayDiffer = areReplaced || operator.source!.standIn || input.kind === "socket";
        if (!mayDiffer && !this.haveSameRecords(before, run, now)) return undefined;
        for (const aspect of ["arrival", "partition"] as const) {
          if (source.isPreloaded || before.every((read, place) => read[aspect] === now[place]![aspect])) continue;
          if (areReplaced || this.explicit[aspect].has(source)) return undefined;
          if (this.canMakeExplicit(input, source)) needsMore = Boolean(this.explicit[aspect].add(source));
          else unkept.add(operator);
        }
        numbers.set(operator.id, new Map(before.map(({ row }, place) => [row, now[place]!.row])));
      }
    }
    if (needsMore) return "again";
    return {
      rowNow: (source, row) => (numbers.has(source) ? numbers.get(source)!.get(row) : row),
      unkept: [...unkept],
    };
  }

  private haveSameRecords(before: readonly Read[], run: TracedRun, now: readonly Read[]): boolean {
    return before
      .slice(0, MOST_RECORDS_COMPARED)
      .every((read, place) => showValue(recordOf(this.original, read)) === showValue(recordOf(run, now[place]!)));
  }

  private canMakeExplicit({ kind, file }: OpenInput, { operator }: RowSource): boolean {
    // A file would replay the lines that a socket loses in a restart.
    if (kind === "socket")
      return this.original.attempts.length === 1 && socketCallOf(this.code, operator) !== undefined;
    return operator.source!.standIn ? file.holdsArrivals : optionsCallOf(this.code, operator) !== undefined;
  }

  private contentsOf(kept: ReadonlyMap<OpenInput, readonly Row[]>, replace: Replace | undefined): Contents {
    const { contents, job, attempts } = this.original;
    const { language } = contents;
    const files: DataFile[] = [];
    const sockets: Record<string, readonly string[]> = {};
    const edits = new Map<OperatorInfo, SourceEdit>();
    let { settings } = contents;
    for (const [input, rows] of kept) {
      const { file, sources, kind } = input;
      const texts = rows.map(({ read }) => ({
        read,
        text: replace ? file.mapFields(file.textOf(read), replace) : file.textOf(read),
      }));
      const hasExplicitArrivals = sources.some((source) => this.explicit.arrival.has(source));
      if (kind === "file") {
        const written = file.write(texts, hasExplicitArrivals && sources[0]!.operator.source!.standIn !== undefined);
        files.push(textFile(input.name, written.text));
        for (const source of sources) edits.set(source.operator, this.optionsEdit(source, rows, written));
      } else if (hasExplicitArrivals) {
        const name = `${input.name.replace(/\W+/g, "-")}.txt`;
        const arrivals = rows.map(({ read }) => read.arrival);
        files.push(textFile(name, file.write(texts, language === "java").text));
        if (language === "java") settings = { ...settings, bounded: settings.bounded ?? false };
        for (const { operator } of sources)
          edits.set(operator, (code) => {
            const call = socketCallOf(code, operator);
            return call && readFileForSocket(call, language, name, arrivals);
          });
      } else sockets[input.name] = texts.map(({ text }) => text);
    }
    for (const { source } of [...job.operators, ...attempts[0]!.job.operators]) {
      const isWhole = source?.origin === "socket" && !this.inputs.some(({ name }) => name === source.input);
      if (isWhole) sockets[source.input!] = contents.sockets[source.input!] ?? [];
    }

    const stopped = stoppedProgramOf(contents);
    if (settings.savepoint) {
      const code = stopped && codeFilesOf(edited(stopped, attempts[0]!.job, edits));
      settings = { ...settings, savepoint: { ...settings.savepoint, stopped: code && { language, code } } };
    }
    return { ...edited(contents, job, edits), files: [...files, ...this.otherFiles], sockets, settings };
  }

  private optionsEdit(source: RowSource, rows: readonly Row[], { options = {} }: WrittenFile): SourceEdit {
    const { standIn, file } = source.operator.source!;
    const reads = readsBy(source, rows);
    const wanted: OptionCode = Object.fromEntries(
      Object.entries(options).map(([name, value]) => [name, optionCode(value)]),
    );
    if (file?.options.encoding) wanted.encoding = optionCode("utf-8");
    if (this.explicit.arrival.has(source)) wanted.arrival = arrivalCode(reads.map(({ arrival }) => arrival));
    if (this.explicit.partition.has(source)) wanted.partition = partitionCode(reads.map(({ partition }) => partition));
    return (code, operator) => {
      const call = !standIn && Object.keys(wanted).length > 0 ? optionsCallOf(code, operator) : undefined;
      return call && setOptions(code, call, wanted);
    };
  }
}

function readsBy({ reads }: RowSource, rows: readonly Row[]): Read[] {
  return rows.flatMap(({ id }) => reads.get(id) ?? []);
}

function optionCode(value: unknown): string {
  if (typeof value !== "object") return JSON.stringify(value);
  return showValue(value);
}

/**
 * Applies the edits to a program, and drops code that was kept from another language. A job that a savepoint stops gets
 * the edits of the sources that have the same inputs.
 */
function edited(
  program: Program,
  { operators }: JobDescription,
  edits: ReadonlyMap<OperatorInfo, SourceEdit>,
): Program {
  const files = codeFilesOf(program);
  const code = joinFiles(files);
  const replacements = operators.flatMap((operator) => {
    const name = inputOf(operator.source)?.name;
    const twin = edits.has(operator)
      ? operator
      : [...edits.keys()].find(({ source }) => inputOf(source)!.name === name);
    return (twin && edits.get(twin)!(code, operator)) ?? [];
  });
  return withCodeFiles({ ...program, otherCode: [] }, spliceFiles(files, replacements));
}
