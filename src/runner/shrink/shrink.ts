import type { TimeDisplay } from "../../explain/clocks.ts";
import { codeFilesOf } from "../../languages/languages.ts";
import { joinFiles } from "../../languages/replacements.ts";
import { shrinkMessages } from "../../messages/en/shrink.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { moveToFile } from "../move-to-file.ts";
import type { RunQueue } from "../run-queue.ts";
import type { TracedRun } from "../run-result.ts";
import { inSlices } from "../time-slicing.ts";
import { type Candidate, Candidates } from "./candidates.ts";
import { openInputs, type Row, shrinkableInputOf } from "./inputs.ts";
import { minimize } from "./minimize.ts";
import { Seeds } from "./seeds.ts";
import { type Sighting, type Subject, type Target, targetOf } from "./target.ts";

/** A result that needs more rows than this is given up for one with the same key and window. */
const FEW_ROWS = 40;
/** That one keeps so many of the rows that went into it. */
const SAMPLE_ROWS = 3;
/** The search stops after so many runs, or once they have had this many times the input's rows, and some more. */
const MOST_RUNS = 600;
const MOST_PASSES = 8;
const SPARE_ROWS = 50_000;

export interface ShrinkOptions {
  queue: RunQueue;
  signal: AbortSignal;
  /** Some findings depend on the zone on view. */
  display: TimeDisplay;
  /** Is told after each run how many there have been, and the fewest rows that have shown the subject. */
  onProgress?(progress: { runs: number; rows: number }): void;
}

export interface SmallExample extends Sighting {
  /** Its `contents` are the example. */
  run: TracedRun;
  /** How many rows it has, and what it was checked to show. */
  summary: Message;
  /** In what else it differs from the original. */
  notes: Message[];
}

/** Finds few of a run's rows that show the same thing. Rejects with a `CodedError` if there are none, and once aborted. */
export async function shrink(shown: TracedRun, subject: Subject, options: ShrinkOptions): Promise<SmallExample> {
  const { queue, signal, display, onProgress } = options;
  const exact = await inSlices(targetOf(shown.trace, subject, display), signal);
  const run = await withRowsInFiles(shown, options);
  const { inputs, rows: all } = await inSlices(openInputs(run), signal);
  const whole = run.job.operators.filter((operator) => operator.source && !shrinkableInputOf(operator));
  if (inputs.length === 0) throw new CodedError(shrinkMessages.rowsInCode(namesOf(whole)));
  const candidates = new Candidates(run, inputs, queue, signal);
  const { spent } = candidates;
  let best: (Candidate & Sighting) | undefined;

  async function shows(target: Target, rows: readonly Row[]): Promise<boolean> {
    const candidate = await candidates.run(rows);
    const sighting = candidate && (await inSlices(target.find(candidate), signal));
    if (sighting) best = { ...candidate, ...sighting };
    onProgress?.({ runs: spent.runs, rows: (best?.rows ?? all).length });
    return sighting !== undefined;
  }

  /** Gives whether no further row can go. `mostParts` is how finely more than a few rows are cut before that is given up. */
  async function search(
    target: Target,
    kept: readonly Row[],
    mostParts: (lineage: number) => number,
  ): Promise<boolean> {
    const seeds = new Seeds(shown.trace, inputs, all, target);
    const limit = { runs: spent.runs + MOST_RUNS, rows: spent.rows + SPARE_ROWS + MOST_PASSES * all.length };
    const withKept = (rows: readonly Row[]): Row[] => [...kept, ...rows];
    for (let [nth, tried] = [0, 0]; ; nth++) {
      const guess = await inSlices(seeds.guess(nth), signal);
      if (!guess) return false;
      if (guess.length === tried) continue;
      tried = guess.length;
      const rest = guess.filter((row) => !kept.includes(row));
      if (!(await shows(target, withKept(rest)))) continue;
      const parts = mostParts(seeds.lineage.length);
      return minimize(
        rest,
        (rows) => shows(target, withKept(rows)),
        (count, cut) => spent.runs < limit.runs && spent.rows < limit.rows && (count <= FEW_ROWS || cut <= parts),
      );
    }
  }

  let target = exact;
  // A sum needs all that it was made from, which shows as soon as no quarter of that can go.
  let isLeast = await search(exact, [], (lineage) => (!exact.relaxed ? Infinity : lineage > FEW_ROWS ? 4 : 64));
  if (exact.relaxed && best && best.rows.length > FEW_ROWS) {
    const [many, seeds] = [best, new Seeds(shown.trace, inputs, all, exact)];
    await inSlices(seeds.guess(0), signal);
    isLeast = await search(exact.relaxed, seeds.lineage.slice(-SAMPLE_ROWS), () => Infinity);
    if (best.rows.length < many.rows.length) target = exact.relaxed;
    else [best, isLeast] = [many, false];
  }
  if (!best) throw new CodedError(shrinkMessages.notShown());

  // The last rows may need less spelt out than those before them, and a file that the code does not name is seldom needed.
  const code = joinFiles(codeFilesOf(run.contents)) + JSON.stringify(run.contents.settings);
  const others = candidates.otherFiles;
  for (const files of new Set([[], others.filter(({ name }) => code.includes(name)), others])) {
    candidates.forgetSpelling();
    candidates.otherFiles = files;
    if ((await shows(target, best.rows)) || others.length === 0) break;
  }

  const { run: small, rows, unkept, operator } = best;
  const summaries = {
    finding: shrinkMessages.sameFinding,
    row: shrinkMessages.sameRow,
    result: shrinkMessages.sameResult,
  };
  const sockets = inputs.filter(({ kind, name }) => kind === "socket" && !(name in small.contents.sockets));
  const notes = [
    !isLeast && shrinkMessages.notLeast(),
    whole.length > 0 && shrinkMessages.keptWhole(namesOf(whole)),
    unkept.length > 0 && shrinkMessages.arrivalsNotKept(namesOf(unkept)),
    sockets.length > 0 && shrinkMessages.socketsInFiles(sockets.map(({ name }) => name)),
    sockets.length === 0 &&
      joinFiles(codeFilesOf(small.contents)) !== joinFiles(codeFilesOf(shown.contents)) &&
      shrinkMessages.codeEdited(),
  ];
  return {
    run: small,
    subject: best.subject,
    operator,
    summary: (target === exact ? summaries[exact.kind] : shrinkMessages.likeResult)(rows.length, all.length),
    notes: notes.filter((note) => note !== false),
  };
}

function namesOf(operators: readonly OperatorInfo[]): string[] {
  return [...new Set(operators.map(({ name }) => name))];
}

/** The same run, with the lists in its code moved to files. Each move shifts the code's lines, so each is followed by a run. */
async function withRowsInFiles(shown: TracedRun, { queue, signal }: ShrinkOptions): Promise<TracedRun> {
  let run = shown;
  for (const { id } of shown.job.operators) {
    const move = run.contents.settings.savepoint?.stopped ? undefined : moveToFile(run, id, Infinity);
    const moved = move && (await queue({ ...run.contents, ...move.changes }, signal));
    if (moved?.kind === "traced" && moved.trace.eventCount === run.trace.eventCount) run = moved;
  }
  return run;
}
