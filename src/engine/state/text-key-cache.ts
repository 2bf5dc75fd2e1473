import { RECENT_TEXTS, recentEntry, textOfEntry } from "../../binary/short-strings.ts";
import type { KeyScope } from "./scope.ts";

const MOST_PLACES = 2 ** 14;

/**
 * Finds the scope of a string key faster than a `Map`. Most keys are a string from the record that was just
 * deserialized. The deserializer has already found that string in its table, and the table entry leads to the scope
 * with a third of the memory reads.
 */
export class TextKeyCache<S extends KeyScope> {
  private readonly scopes: (S | undefined)[] = [undefined];
  /** How many strings were deserialized after the key. Each miss tries the next possible value. */
  private age = 0;

  get(key: unknown): S | undefined {
    const place = recentEntry(this.age) & (MOST_PLACES - 1);
    const scope = place < this.scopes.length ? this.scopes[place] : undefined;
    return scope !== undefined && scope.key === key ? scope : undefined;
  }

  /** Caches the scope of a key that `get` has just missed. */
  learn(scope: S): void {
    const { scopes } = this;
    const entry = recentEntry(this.age);
    if (textOfEntry(entry) !== scope.key) return void (this.age = (this.age + 1) % RECENT_TEXTS);
    this.forget(scope);
    scope.cachePlace = entry & (MOST_PLACES - 1);
    while (scopes.length <= scope.cachePlace) scopes.push(undefined);
    scopes[scope.cachePlace] = scope;
  }

  forget(scope: S): void {
    if (this.scopes[scope.cachePlace] === scope) this.scopes[scope.cachePlace] = undefined;
  }
}
