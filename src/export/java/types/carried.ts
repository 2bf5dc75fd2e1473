// A summary of the values that a run carried, from which types are chosen where the script leaves them open.
import { LARGEST_TUPLE } from "../../../types/model/physical.ts";
import { Row } from "../../../types/rows/row.ts";

/** No enum has more members than this in practice. */
const MOST_VALUES = 500;

/** A summary of the values at one place in the records. */
export class ValueSummary {
  hasWhole = false;
  /** NaN counts as a fraction. */
  hasFraction = false;
  /** An infinity, or a number too large to be exact. */
  hasHuge = false;
  /** Its different texts and numbers, until there are too many. */
  values: Set<string | number> | undefined = new Set();
  /** By a field's name or an item's position. A map's keys are at 0, and its values at 1. */
  readonly parts = new Map<string, ValueSummary>();

  add(value: unknown, onText?: (text: string) => void): void {
    if (typeof value === "object" && value !== null) {
      for (const [name, part] of partsOf(value)) {
        if (!this.parts.has(name)) this.parts.set(name, new ValueSummary());
        this.parts.get(name)!.add(part, onText);
      }
    }
    if (typeof value !== "string" && typeof value !== "number") return;
    if (this.values && this.values.add(value).size > MOST_VALUES) this.values = undefined;
    if (typeof value === "string") onText?.(value);
    else if (Number.isSafeInteger(value)) this.hasWhole = true;
    else if (Math.abs(value) > Number.MAX_SAFE_INTEGER) this.hasHuge = true;
    else this.hasFraction = true;
  }
}

function partsOf(value: object): [string, unknown][] {
  const numbered = (items: readonly unknown[]): [string, unknown][] =>
    items.map((item, place) => [String(Math.min(place, LARGEST_TUPLE)), item]);
  if (Array.isArray(value)) return numbered(value);
  if (value instanceof Map) return [...value].flatMap(numbered);
  if (value instanceof Set) return Array.from(value, (item) => ["0", item]);
  if (value instanceof Row) return Array.from({ length: value.getArity() }, (_, at) => [String(at), value.valueAt(at)]);
  return Object.entries(value);
}

/** A summary of the records on one output of an operator. */
export interface OutputSummary {
  /** The line of the script that added the operator. */
  line?: number;
  kind: string;
  sideOutput?: string;
  records: ValueSummary;
  /** The texts in those records that are JSON, and what they hold. */
  texts: string[];
  documents: ValueSummary;
  /** Whether some records were too large for the trace to keep. */
  isPartial: boolean;
}
