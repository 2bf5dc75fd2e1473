import type { Scope } from "./scope.ts";

/**
 * Numbers the keys and windows of one snapshot in the order in which they are saved or restored. A window then names its
 * key, and a timer its scope, by a number, which is much quicker to write than a key.
 */
export class ScopeNumbering {
  private readonly scopes: (Scope | undefined)[] = [];

  /**
   * Gives a scope the next number. Undefined uses up the number of a scope that a rescale has moved to another subtask.
   */
  add(scope: Scope | undefined): void {
    if (scope) scope.snapshotNumber = this.scopes.length;
    this.scopes.push(scope);
  }

  at<S extends Scope>(number: number): S | undefined {
    return this.scopes[number] as S | undefined;
  }
}
