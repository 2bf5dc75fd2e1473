import { peakStateOf } from "../../explain/peak-state.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import { isUndone } from "../../trace/recovery.ts";
import { finish } from "../../trace/work.ts";
import { printText } from "../../types/text/print.ts";
import { type Aspect, type Fact, plainFact } from "./aspect.ts";
import { resultFacts } from "./output.ts";

/** The exercise on backfills allows this many. */
const MOST_OPEN_WINDOWS = 3;

/** What a receiver keeps if it takes each result's first field for an id, and ignores an id that it has seen. */
function firstOfEachId({ results }: TracedRun): Fact[] {
  const kept = new Map<string, Fact>();
  for (const { text } of results) {
    const [id, ...fields] = [JSON.parse(text) as unknown].flat();
    const key = JSON.stringify(id);
    // Any id will do, so it is no part of the fact.
    if (!kept.has(key)) kept.set(key, plainFact(printText(["…", ...fields])));
  }
  return [...kept.values()];
}

function peakOfWindows({ trace }: TracedRun): number {
  return trace.job.operators
    .filter(({ window }) => window)
    .reduce((sum, { id }) => sum + finish(peakStateOf(trace, trace.history(id))).count, 0);
}

/** What a job does across failures and restarts, and what waiting for its watermarks costs. */
export const RECOVERY_ASPECTS = {
  committed: {
    complaint: {
      en: "The results are not the right ones yet. Any that a failure undid are left out here.",
      zh: "结果还不对。这里没有列出因故障而作废的结果。",
    },
    replacesResults: true,
    factsOf: (run) => resultFacts({ ...run, results: run.results.filter((each) => !isUndone(run.attempts, each)) }),
  },
  firstOfEachId: {
    complaint: {
      en: "A receiver that ignores each id that it has seen does not end up with the right results.",
      zh: "接收方忽略见过的 id 之后，留下的结果还不对。",
    },
    replacesResults: true,
    factsOf: firstOfEachId,
  },
  checkpoints: {
    complaint: {
      en: "The results are right, but the interval of the checkpoints has changed.",
      zh: "结果正确，但检查点的间隔被改动了。",
    },
    factsOf: ({ job: { checkpointInterval } }) =>
      checkpointInterval > 0 ? [plainFact(describeMillis(checkpointInterval))] : [],
  },
  promptness: {
    complaint: {
      en: "The results are right, but some come later than they need to.",
      zh: "结果正确，但有些来得太晚。",
    },
    factsOf: (run) => {
      const facts = resultFacts(run, ({ ms }) => `@ ${describeMillis(ms)}`);
      return facts.map(({ shown }, place) => ({ identity: String(run.results[place]!.ms), shown }));
    },
    accepts: (expected, actual) =>
      actual.every(({ identity }, place) => Number(identity) <= Number(expected[place]?.identity)),
  },
  openWindows: {
    complaint: {
      en: "The results are right, but too many windows are open at once.",
      zh: "结果正确，但同时打开的窗口太多。",
    },
    factsOf(run) {
      const peak = peakOfWindows(run);
      return [plainFact(peak <= MOST_OPEN_WINDOWS ? `≤ ${MOST_OPEN_WINDOWS}` : `${peak}`)];
    },
  },
} satisfies Record<string, Aspect>;
