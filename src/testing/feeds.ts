import type { Feed, InputData } from "../engine/sources/feed.ts";
import { SourceOperator } from "../engine/sources/source-operator.ts";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { TaskGroup } from "../engine/task-group.ts";
import { withinAmbient } from "../runtime/ambient.ts";
import { compileScript } from "../runtime/compile.ts";
import { evaluateScript } from "../runtime/evaluate.ts";
import { scriptOf } from "./scripts.ts";

/** The feed of each subtask of a pipeline's sources, freshly evaluated and prepared. */
export async function feedsOf(body: string, inputs: Record<string, InputData> = {}): Promise<Feed[]> {
  const script = compileScript(scriptOf(body));
  const { job } = (await evaluateScript(script)).plan;
  const settings = DEFAULT_SETTINGS;
  const group = new TaskGroup({ job, settings, worker: 0, workerCount: 1, post() {}, within: withinAmbient });
  for (const subtask of group.placed) group.add(subtask, await evaluateScript(script));
  group.prepare(new Map(Object.entries(inputs)));
  return group.subtasks.flatMap(({ chain: { operators }, failure }) => {
    if (failure) throw new Error(failure.message);
    return operators[0] instanceof SourceOperator ? operators[0].feed! : [];
  });
}

/** What a feed delivers next, each with its stamp. */
export function takeFrom(feed: Feed, most = Infinity): unknown[][] {
  const taken: unknown[][] = [];
  while (taken.length < most && feed.next.ms < Infinity && !feed.isEmpty) {
    const { ms, step } = feed.next;
    const take = (...arrival: unknown[]): void => void taken.push([ms, step, ...arrival]);
    feed.deliver({ onRecord: take, onWatermark: take, onIdle: take });
  }
  return taken;
}
