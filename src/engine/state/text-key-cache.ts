import { RECENT_TEXTS, recentEntry, textOfEntry } from "../../binary/short-strings.ts";
import type { KeyScope } from "./scope.ts";

const MOST_PLACES = 2 ** 14;

/**
 * Most keys are a text of the record that was just read. Reading it has already found that text in a table, and its entry
 * there leads to its scope with a third of the reads of memory that a `Map` takes.
 */
export class TextKeyCache<S extends KeyScope> {
  private readonly scopes: (S | undefined)[] = [undefined];
  /** How many texts have been read since the key. It is found by trying one after another. */
  private age = 0;

  get(key: unknown): S | undefined {
    const place = recentEntry(this.age) & (MOST_PLACES - 1);
    const scope = place < this.scopes.length ? this.scopes[place] : undefined;
    return scope !== undefined && scope.key === key ? scope : undefined;
  }

  /** For the scope of a key that `get` has just missed. */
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
