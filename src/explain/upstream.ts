import type { JobDescription, OperatorInfo } from "../trace/job.ts";

/** Every operator whose records can reach this one, the nearest first. */
export function upstreamOf({ operators, edges }: JobDescription, id: number): OperatorInfo[] {
  const found = new Set([id]);
  for (const each of found) for (const { from, to } of edges) if (to === each) found.add(from);
  return [...found].slice(1).map((each) => operators[each]!);
}
