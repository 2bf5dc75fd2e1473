import { stateMessages } from "../../messages/en/state.ts";
import { CodedError } from "../../messages/message.ts";
import { KEY_HASH, type TraceRecorder } from "../../trace/recorder.ts";
import { copyValue } from "../../types/values/copy.ts";
import { type Identity, identityOf } from "../../types/values/identity.ts";
import { KeyTrie } from "./key-trie.ts";
import type { KeyScope, ScopeSource } from "./scope.ts";
import { TextKeyCache } from "./text-key-cache.ts";

export function checkKey(key: unknown): unknown {
  if (key !== null && key !== undefined) return key;
  throw missingKeyError(key);
}

function missingKeyError(key: null | undefined): Error {
  return new CodedError(stateMessages.nullKey(String(key)));
}

/** Holds the current key of an operator's subtask, and every key that has state, a timer or a window. */
export class KeyTable<S extends KeyScope = KeyScope> implements ScopeSource {
  current: S | undefined = undefined;
  private readonly scopes = new Map<Identity, S>();
  private readonly texts = new TextKeyCache<S>();
  private readonly composites = new KeyTrie<KeyScope>();

  constructor(
    private readonly create: (key: unknown, identity: Identity) => S,
    private readonly trace: TraceRecorder | undefined,
    private readonly hashOfKey?: (key: unknown) => number,
    private readonly isOwn: (key: unknown) => boolean = () => true,
    private readonly restoreKey: (key: unknown) => unknown = (key) => key,
  ) {}

  get scope(): S {
    if (this.current) return this.current;
    throw new CodedError(stateMessages.noCurrentKey());
  }

  get size(): number {
    return this.scopes.size;
  }

  select(key: unknown): S {
    return (this.current = this.findQuickly(key) ?? this.scopeAt(key));
  }

  /** Clears the current key, and removes it from the table if nothing is stored for it. */
  release(): void {
    if (this.current?.isEmpty) this.delete(this.current);
    this.current = undefined;
  }

  /** Returns the scope of a restored key, or undefined if a rescale has moved the key to another subtask. */
  restoreScope(key: unknown): S | undefined {
    return this.isOwn(key) ? this.scopeAt(this.restoreKey(key)) : undefined;
  }

  scopeAt(key: unknown): S {
    const identity = identityOf(checkKey(key));
    return this.scopes.get(identity) ?? this.add(key, identity);
  }

  all(): S[] {
    return [...this.scopes.values()];
  }

  /** Looks a key up on the fast path, which may miss a key that is in the table. */
  private findQuickly(key: unknown): S | undefined {
    if (typeof key === "string") return this.texts.get(key) ?? this.findText(key);
    if (typeof key === "object") return key === null ? undefined : (this.composites.get(key) as S | undefined);
    return this.scopes.get(key as Identity);
  }

  private findText(key: string): S | undefined {
    const scope = this.scopes.get(identityOf(key));
    if (scope) this.texts.learn(scope);
    return scope;
  }

  private delete(scope: S): void {
    this.scopes.delete(scope.identity);
    this.texts.forget(scope);
    scope.branch?.clear();
  }

  private add(key: unknown, identity: Identity): S {
    const scope = this.create(copyValue(key), identity);
    if (this.trace)
      scope.traceKey = this.trace.intern(identity, this.hashOfKey ? { key, [KEY_HASH]: this.hashOfKey(key) } : key);
    this.scopes.set(identity, scope);
    if (typeof key === "object") scope.branch = this.composites.add(key!, scope);
    return scope;
  }
}
