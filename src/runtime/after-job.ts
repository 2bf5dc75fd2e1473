import { type Failure, type Line, SCRIPT } from "../engine/outcome.ts";
import type { EndedJob } from "../engine/settings.ts";
import type { JobDescription } from "../trace/job.ts";
import { AFTER_ALL } from "../trace/stamp.ts";
import type { RunOutcome, RunRequest } from "./coordinator.ts";
import { formatAsText } from "./output-format.ts";

/**
 * Runs the code that follows `execute()`. The script is evaluated again, and this time that call returns. A run has
 * only one job, so the results of any further job are printed to standard output.
 */
export async function continueAfterJob(
  request: RunRequest,
  job: JobDescription,
  ended: EndedJob,
  run: (request: RunRequest) => Promise<RunOutcome>,
): Promise<Failure | undefined> {
  const { source, settings, readInput, interruption } = request;
  const position = { ...AFTER_ALL, operator: SCRIPT, subtask: 0 };
  function asLog(line: Line, laterJob: JobDescription): Line[] {
    if (line.kind === "log") return [{ ...line, ...position }];
    const { to } = laterJob.operators[line.operator]!.print!;
    if (to === "caller") return [];
    return [{ kind: "log", ...position, level: to === "stderr" ? "error" : "out", text: formatAsText(line, laterJob) }];
  }
  const { failure } = await run({
    source,
    settings: {
      ...settings,
      format: "text",
      trace: false,
      failAt: [],
      savepoint: undefined,
      endedJobs: [...(settings.endedJobs ?? []), ended],
    },
    readInput,
    interruption,
    onLines: (lines, laterJob) =>
      request.onLines(
        lines.flatMap((line) => asLog(line, laterJob!)),
        job,
      ),
  });
  return failure && { ...failure, ...position };
}
