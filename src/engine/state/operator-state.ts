import type { OperatorStateStore } from "../../functions/checkpointed.ts";
import type { BroadcastState, ListState, State } from "../../functions/state.ts";
import type { ListStateDescriptor, MapStateDescriptor, StateDescriptor } from "../../functions/state-descriptors.ts";
import { stateMessages } from "../../messages/en/state.ts";
import { CodedError } from "../../messages/message.ts";
import type { OperatorStateKind, StateSummary } from "../../trace/recovery.ts";
import { quote } from "../../types/text/show.ts";
import { inHashMapOrder, type SubtaskPosition, splitEvenly } from "../recovery/redistribution.ts";
import type { Itemized, StateHost } from "./handles.ts";
import { Scope } from "./scope.ts";
import { checkStoredTypes, StateCatalogue, StateStore, type StoredTypes } from "./state-store.ts";

export type SavedOperatorState = [name: string, kind: OperatorStateKind, items: unknown[], StoredTypes][];

/** The state that belongs to one operator's subtask, and to no key. */
export class OperatorState implements OperatorStateStore {
  private readonly store: StateStore;
  /** The states, by name. A restored state holds just its items until a function asks for its handle. */
  private readonly states = new Map<
    string,
    { kind: OperatorStateKind; holder: Itemized | unknown[]; storedTypes: StoredTypes }
  >();

  constructor(host: StateHost) {
    this.store = new StateStore(new StateCatalogue(host), { scope: new Scope() });
  }

  get isEmpty(): boolean {
    return this.states.size === 0;
  }

  getListState<T>(descriptor: ListStateDescriptor<T>): ListState<T> {
    return this.register(this.store.getListState(descriptor), descriptor, "list");
  }

  getUnionListState<T>(descriptor: ListStateDescriptor<T>): ListState<T> {
    return this.register(this.store.getListState(descriptor), descriptor, "union");
  }

  getBroadcastState<K, V>(descriptor: MapStateDescriptor<K, V>): BroadcastState<K, V> {
    const handle = this.store.getMapState(descriptor) as unknown as BroadcastState<K, V>;
    return this.register(handle, descriptor, "broadcast");
  }

  namesOf(...kinds: OperatorStateKind[]): string[] {
    return [...this.states].flatMap(([name, { kind }]) => (kinds.includes(kind) ? name : []));
  }

  snapshot(): SavedOperatorState {
    return Array.from(this.states, ([name, { kind, holder, storedTypes }]) => [
      name,
      kind,
      Array.isArray(holder) ? holder : holder.items(),
      storedTypes,
    ]);
  }

  summarize(): StateSummary["states"] {
    return this.snapshot().map(([name, kind, items]) => ({ name, kind, entries: items.length }));
  }

  /**
   * Restores this subtask's share of what the operator's old subtasks saved. A subtask that had finished saved nothing.
   */
  restore(saved: readonly (SavedOperatorState | undefined)[], share: SubtaskPosition): void {
    const all = saved.flatMap((states) => states ?? []);
    const itemsOf = (name: string, states = all): unknown[] =>
      states.flatMap((state) => (state[0] === name ? state[2] : []));
    const running = saved.filter((states) => states !== undefined);
    const own = saved[share.index % saved.length] ?? running[0];
    const kinds = new Map(all.map(([name, kind]) => [name, kind]));
    const lists = inHashMapOrder([...kinds.keys()].filter((name) => kinds.get(name) === "list"));
    const shares =
      saved.length === share.parallelism
        ? lists.map((name) => itemsOf(name, saved[share.index] ?? []))
        : splitEvenly(
            lists.map((name) => itemsOf(name)),
            share,
          );
    for (const [name, kind] of kinds) {
      const holder = kind === "list" ? shares[lists.indexOf(name)]! : itemsOf(name, kind === "union" ? all : own);
      this.states.set(name, { kind, holder, storedTypes: all.find((state) => state[0] === name)![3] });
    }
  }

  private register<Handle>(handle: Handle, descriptor: StateDescriptor<State>, kind: OperatorStateKind): Handle {
    const name = descriptor.getName();
    const known = this.states.get(name);
    if (known && known.kind !== kind) throw new CodedError(stateMessages.nameTaken(quote(name)));
    if (Array.isArray(known?.holder)) {
      checkStoredTypes(descriptor, known.storedTypes);
      (handle as Itemized).restoreItems(known.holder);
    } else if (known) return handle;
    this.states.set(name, { kind, holder: handle as Itemized, storedTypes: descriptor.storedTypes });
    return handle;
  }
}
