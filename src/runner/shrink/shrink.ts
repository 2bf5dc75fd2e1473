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
import { type FoundSubject, type Subject, type Target, targetOf } from "./target.ts";

/** If a result needs more rows than this, the search settles for any result with the same key and window. */
const FEW_ROWS = 40;
/** The most rows of a subject's lineage that a search starts with. */
const MANY_ROWS = 1000;
/** The substitute result keeps this many of the rows that went into it. */
const SAMPLE_ROWS = 3;
/**
 * The search stops after this many runs, or when the runs' rows exceed a multiple of the input's rows plus an
 * allowance.
 */
const MOST_RUNS = 600;
const MOST_PASSES = 8;
const SPARE_ROWS = 50_000;

export interface ShrinkOptions {
  queue: RunQueue;
  signal: AbortSignal;
  /** Some findings depend on the time zone that is displayed. */
  display: TimeDisplay;
  /** Reports after each run how many runs there have been, and the fewest rows that have shown the subject. */
  onProgress?(progress: { runs: number; rows: number }): void;
}

export interface SmallExample extends FoundSubject {
  /** The run whose `contents` are the example. */
  run: TracedRun;
  /** Says how many rows the example has, and what it was checked to show. */
  summary: Message;
  /** The other ways in which the example differs from the original. */
  notes: Message[];
}

/**
 * Finds a small subset of a run's rows that shows the same subject. Rejects with a `CodedError` if there is none, and
 * also rejects when aborted.
 */
export async function shrink(shown: TracedRun, subject: Subject, options: ShrinkOptions): Promise<SmallExample> {
  const { queue, signal, display, onProgress } = options;
  const exact = await inSlices(targetOf(shown.trace, subject, display), signal);
  const run = await withRowsInFiles(shown, options);
  const { inputs, rows: all } = await inSlices(openInputs(run), signal);
  const whole = run.job.operators.filter((operator) => operator.source && !shrinkableInputOf(operator));
  if (inputs.length === 0) throw new CodedError(shrinkMessages.rowsInCode(namesOf(whole)));
  const candidates = new Candidates(run, inputs, queue, signal);
  const { spent } = candidates;
  let best: (Candidate & FoundSubject) | undefined;

  async function shows(target: Target, rows: readonly Row[]): Promise<boolean> {
    // Some findings are about the code alone, but a picture needs a row.
    const candidate = rows.length > 0 ? await candidates.run(rows) : undefined;
    const sighting = candidate && (await inSlices(target.find(candidate), signal));
    if (sighting) best = { ...candidate, ...sighting };
    onProgress?.({ runs: spent.runs, rows: (best?.rows ?? all).length });
    return sighting !== undefined;
  }

  const seeds = new Seeds(shown.trace, inputs, all, exact);
  await inSlices(seeds.findCauses(), signal);

  /**
   * Minimizes the rows, and returns true if no further row can be removed. With more than a few rows, it gives up after
   * cutting them into `mostParts` parts.
   */
  async function search(
    target: Target,
    start: readonly Row[],
    kept: readonly Row[],
    mostParts: number,
  ): Promise<boolean> {
    const limit = { runs: spent.runs + MOST_RUNS, rows: spent.rows + SPARE_ROWS + MOST_PASSES * all.length };
    const holds = (rows: readonly Row[]): Promise<boolean> => shows(target, [...kept, ...rows]);
    const goesOn = (count: number, parts: number): boolean =>
      spent.runs < limit.runs && spent.rows < limit.rows && (count <= FEW_ROWS || parts <= mostParts);
    const rest = (): Row[] => best!.rows.filter((row) => !kept.includes(row));
    /** Removes whole keys first, then single rows. After that, more keys may be removable. */
    async function reduce(): Promise<boolean> {
      const groups = seeds.groupsOf(rest());
      const hasGroups = groups.some(({ length }) => length > 1);
      if (hasGroups) await minimize(groups, (some) => holds(some.flat()), goesOn);
      const before = best;
      const isLeast = await minimize(rest(), holds, goesOn);
      return isLeast && hasGroups && best !== before ? reduce() : isLeast;
    }
    for (let [nth, tried] = [0, -1]; ; nth++) {
      const guess = (await inSlices(seeds.guess(nth, start), signal))?.filter((row) => !kept.includes(row));
      if (!guess) return false;
      if (guess.length > tried && (await holds(guess))) return reduce();
      tried = guess.length;
    }
  }

  /**
   * Halves a long lineage while one half is enough, as it is for a maximum but not for a sum. This is faster than delta
   * debugging.
   */
  async function narrowed(lineage: readonly Row[]): Promise<readonly Row[] | undefined> {
    if (lineage.length <= MANY_ROWS) return lineage;
    const middle = lineage.length >> 1;
    // The fields that a reduce does not aggregate come from its first row.
    for (const half of [lineage.slice(0, middle), [lineage[0]!, ...lineage.slice(middle)]])
      if (await shows(exact, [...new Set([...half, ...seeds.movers])])) return narrowed(half);
    return undefined;
  }

  const { relaxed, strict } = exact;
  const start = relaxed ? await narrowed(seeds.lineage) : seeds.lineage.slice(-MANY_ROWS);
  // A sum needs all its rows, which is clear as soon as no quarter of them can be removed.
  const mostParts = !relaxed ? Infinity : seeds.lineage.length > FEW_ROWS ? 4 : 64;
  let target = strict ?? exact;
  let isLeast = start !== undefined && (await search(target, start, seeds.nearMisses, mostParts));
  if (strict && !best) isLeast = await search((target = exact), start!, seeds.nearMisses, mostParts);
  if (relaxed && (best?.rows.length ?? Infinity) > FEW_ROWS) {
    const many = best;
    isLeast = await search(relaxed, [], seeds.lineage.slice(-SAMPLE_ROWS), Infinity);
    if (many && many.rows.length <= best!.rows.length) [best, isLeast] = [many, false];
    else if (best && !(await shows(exact, best.rows))) target = relaxed;
  }
  if (!best) throw new CodedError(shrinkMessages.notShown());
  // A payment that came after its order had timed out leaks without that order too, but only the order shows why.
  const withWholeKeys = seeds.withWholeKeys(best.rows);
  if (withWholeKeys.length > best.rows.length) await shows(target, withWholeKeys);

  // The final rows may need fewer explicit arrivals than earlier candidates, and a file that the code does not name is
  // seldom needed.
  const code = joinFiles(codeFilesOf(run.contents)) + JSON.stringify(run.contents.settings);
  const others = candidates.otherFiles;
  for (const files of new Set([[], others.filter(({ name }) => code.includes(name)), others])) {
    candidates.resetExplicitFields();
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
    strict !== undefined && target !== strict && shrinkMessages.otherSubject(),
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
    summary: (target === relaxed ? shrinkMessages.likeResult : summaries[exact.kind])(rows.length, all.length),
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
