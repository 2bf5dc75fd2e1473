/** Something whose state can be taken as plain data, and put into its counterpart in another evaluation of the script. */
export interface Stateful<Snapshot = unknown> {
  /** The snapshot may share objects with the live state, so it has to be serialized before the run goes on. */
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

/** The named parts of a state, which are restored in the order in which they are listed. */
export type Parts = Record<string, Stateful | undefined>;

export function snapshotOf(parts: Parts): Record<string, unknown> {
  return Object.fromEntries(Object.entries(parts).flatMap(([name, part]) => (part ? [[name, part.snapshot()]] : [])));
}

/** Restores each part that the snapshot has. A part that edited code has added stays empty. */
export function restoreParts(parts: Parts, snapshot: Record<string, unknown>): void {
  for (const [name, part] of Object.entries(parts)) if (name in snapshot) part?.restore(snapshot[name]);
}

/** A number that only rises. After a rescale it goes on from the greatest that any old subtask had. */
export function counter(get: () => number, set: (count: number) => void): Stateful<number> {
  return { snapshot: get, restore: (count) => set(Math.max(get(), count)) };
}
