import { showValue } from "../../types/text/show.ts";

/** The most that is compared of a value, which is as much as the trace keeps of it. */
const MOST_COMPARED = 2048;

/**
 * A converted record's function gets the stored objects themselves, as on Flink's heap, and may change one without telling
 * its state. This finds such changes at the end of a call, so that the trace shows what is really stored.
 */
export class ChangeWatcher {
  private readonly watched = new Map<object, { value: object; text: string; onChange(): void }>();

  constructor(private readonly toPlain: (value: unknown, mostParts: number) => unknown) {}

  /** Starts to watch a value for changes. `holder` is the object that keeps the value in the state. */
  watch(holder: object, value: unknown, onChange: () => void): void {
    if (typeof value !== "object" || value === null || this.watched.has(holder)) return;
    this.watched.set(holder, { value, text: this.textOf(value), onChange });
  }

  forget(holder: object): void {
    this.watched.delete(holder);
  }

  settle(holder: object): void {
    const watch = this.watched.get(holder);
    this.forget(holder);
    if (watch && this.textOf(watch.value) !== watch.text) watch.onChange();
  }

  settleAll(): void {
    for (const holder of this.watched.keys()) this.settle(holder);
  }

  private textOf(value: object): string {
    return showValue(this.toPlain(value, MOST_COMPARED), MOST_COMPARED);
  }
}
