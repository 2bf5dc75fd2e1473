import type { Line } from "../engine/outcome.ts";
import type { SubtaskSnapshot } from "../engine/snapshot.ts";
import { AFTER_ALL, isBefore, type Stamp } from "../trace/stamp.ts";
import { simulate, type SimulationOptions } from "./simulate.ts";

/** The lines of a run that is stopped before each stamp, and goes on in a fresh evaluation with the next options. */
export async function interrupted(
  script: string,
  stamps: readonly Stamp[],
  options: (place: number) => SimulationOptions,
): Promise<Line[][]> {
  const parts: Line[][] = [];
  let from: SubtaskSnapshot[] | undefined;
  for (const [place, holdBefore] of [...stamps, undefined].entries()) {
    const { lines, failure, snapshots } = await simulate(script, { ...options(place), from, holdBefore });
    if (failure) throw new Error(failure.message);
    parts.push(lines.filter((line) => isBefore(line, holdBefore ?? AFTER_ALL)));
    from = structuredClone(snapshots);
  }
  return parts;
}
