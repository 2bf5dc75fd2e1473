import { runnerMessages } from "../messages/en/runner.ts";
import { CodedError } from "../messages/message.ts";
import type { RunOutcome, RunRequest } from "./coordinator.ts";
import { readingOnce } from "./reading-once.ts";

/**
 * Runs a script that needs some records of a stream before it can build its job. A hidden job collects those records,
 * and the script is then evaluated again with them.
 */
export async function runWithSample(
  request: RunRequest,
  run: (request: RunRequest) => Promise<RunOutcome>,
): Promise<RunOutcome> {
  const readInput = readingOnce(request.readInput);
  const sample = new Set<string>();
  const trial = await run({
    source: request.source,
    settings: { ...request.settings, format: "text", trace: false, failAt: [], savepoint: undefined },
    isSampling: true,
    async readInput(source) {
      const input = await readInput(source);
      if (input.pipe || input.liveFrom !== undefined) throw new CodedError(runnerMessages.readOnlyOnce(source.input));
      return input;
    },
    onLines(lines) {
      for (const line of lines) if (line.kind === "result") sample.add(line.text);
    },
  });
  if (trial.failure) return trial;
  const samples = [...(request.settings.samples ?? []), [...sample]];
  const outcome = await run({ ...request, settings: { ...request.settings, samples }, readInput });
  // If the script failed because an input is empty, the page still needs to know of that input, so that the user can
  // fill it.
  return outcome.job || sample.size > 0 ? outcome : { ...outcome, job: trial.job };
}
