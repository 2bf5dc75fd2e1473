/** Something whose state can be taken as plain data, and put into its counterpart in another evaluation of the script. */
export interface Stateful<Snapshot = unknown> {
  /** It may share objects with the live state, so it has to be serialized before the run goes on. */
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

export type Parts = Record<string, Stateful | undefined>;

/** The state of several parts, by name. They are restored in their order. */
export function partsOf(parts: Parts | readonly Stateful[]): Stateful<Record<string, unknown>> {
  const present = Object.entries(parts).filter(([, part]) => part) as [string, Stateful][];
  return {
    snapshot: () => Object.fromEntries(present.map(([name, part]) => [name, part.snapshot()])),
    restore(snapshot) {
      for (const [name, part] of present) part.restore(snapshot[name]);
    },
  };
}

/** The state that is just these fields of an object. */
export function fieldsOf<T extends object, Name extends keyof T>(owner: T, ...names: Name[]): Stateful<Pick<T, Name>> {
  return {
    snapshot: () => Object.fromEntries(names.map((name) => [name, owner[name]])) as Pick<T, Name>,
    restore: (snapshot) => void Object.assign(owner, snapshot),
  };
}
