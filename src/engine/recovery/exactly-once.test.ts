import fc from "fast-check";
import { expect, test } from "vitest";
import { lastingResults } from "../../testing/lasting-results.ts";
import { interruptionsWithin, recoverableJobs } from "../../testing/recoverable-jobs.ts";
import { runSource } from "../../testing/run.ts";
import { attemptIndexAt, commitOf } from "../../trace/recovery.ts";

const counted = ({ lines, attempts }) =>
  lines
    .filter((line) => line.kind === "log" && !line.coded && attemptIndexAt(attempts, line) === attempts.length - 1)
    .reduce((sum, { text }) => sum + Number(text), 0);

test("with nothing late, committed results and final state are those of the run without failures", async () => {
  const seen = { restarts: 0, rescales: 0, repeats: 0 };
  const runs = recoverableJobs.chain((job) =>
    fc.record({
      job: fc.constant(job),
      interruptions: interruptionsWithin(job.end),
      workers: fc.constantFrom(1, 2, 4),
    }),
  );
  const property = fc.asyncProperty(runs, async ({ job, interruptions, workers }) => {
    const unfailed = await runSource(job.script, { workers: 1 });
    const run = await runSource(job.script, { workers, ...interruptions });
    // Keyed state is among the results, and operator state is in the log.
    expect(lastingResults(run).sort()).toEqual(lastingResults(unfailed).sort());
    expect(counted(run)).toBe(job.rows);
    expect(run.lines.filter((line) => line.kind === "result" && commitOf(run.attempts, line) === "pending")).toEqual(
      [],
    );
    seen.restarts += run.attempts.filter(({ number }) => number > 0).length;
    seen.rescales += Number(run.job.operators[0].parallelism !== unfailed.job.operators[0].parallelism);
    seen.repeats += run.printed.length - unfailed.printed.length;
  });
  await fc.assert(property, { seed: 18, numRuns: Number(process.env.TIDEMARK_RUNS ?? 60) });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
}, 600_000);
