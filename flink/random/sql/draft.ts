import { Choices } from "../choices.ts";

export type Kind = "integer" | "decimal" | "double" | "text" | "boolean" | "time" | "array" | "other";

/** A table or a view. Each has a text `k` and the integers `g` and `v`, so that any step can follow any other. */
export interface Relation {
  name: string;
  /** The columns other than `k`, `g`, `v` and `ts`. */
  others: Record<string, Kind>;
  /** What kind of time the column `ts` is, if the relation has one. */
  time?: "event" | "processing" | "plain";
  isAppendOnly: boolean;
  /** False once Flink leaves the order of its rows open. No later result may then depend on that order. */
  isOrdered: boolean;
}

/** What a `SELECT` gives beside the columns that every relation has. */
export interface Selected {
  sql: string;
  kind: Kind;
}

const ZONES: [zone: string, firstTime: string][] = [
  ["Asia/Shanghai", "2026-03-01T10:00Z"],
  ["Asia/Kolkata", "2026-03-01T12:00Z"],
  ["America/New_York", "2026-03-08T00:00Z"],
  ["Europe/Berlin", "2026-10-24T18:00Z"],
];

/** A script in the making. */
export class SqlDraft extends Choices {
  readonly settings = new Map<string, string>();
  readonly tables: string[] = [];
  readonly views: { name: string; query: string }[] = [];
  readonly files = new Map<string, string>();

  readonly clock = this.chance(0.15) ? "processing" : "event";
  /** Hours take the rows past a midnight or a change of the clocks. */
  readonly unit = this.clock === "event" && this.chance(0.2) ? "HOUR" : "SECOND";
  readonly unitMillis = this.unit === "HOUR" ? 3_600_000 : 1000;
  readonly hasZonedTime = this.chance(this.unit === "HOUR" ? 0.8 : 0.25);
  readonly firstTime: number;
  private names = 0;

  constructor(seed: number) {
    super(seed);
    const [zone, start] = this.pick(...ZONES);
    if (this.unit === "HOUR" || this.chance(0.1)) this.settings.set("table.local-time-zone", zone);
    this.firstTime = Date.parse(start);
  }

  name(stem: string): string {
    return `${stem}${++this.names}`;
  }

  interval(units: number): string {
    return `INTERVAL '${units}' ${this.unit}`;
  }

  /** Names the items for a select list, and notes their kinds in `others`. */
  named(items: readonly Selected[]): { list: string; others: Relation["others"] } {
    const named = items.map((item) => ({ ...item, name: this.name("c") }));
    return {
      list: named.map(({ sql, name }) => `, ${sql} AS ${name}`).join(""),
      others: Object.fromEntries(named.map(({ name, kind }) => [name, kind])),
    };
  }

  /** Whether any view so far matches this pattern. */
  uses(words: RegExp): boolean {
    return this.views.some(({ query }) => words.test(query));
  }

  view(query: string, traits: Omit<Relation, "name">): Relation {
    const name = this.name("step");
    this.views.push({ name, query });
    return { ...traits, name };
  }
}

export function columnsOf({ others, time }: Relation): Record<string, Kind> {
  return { k: "text", g: "integer", v: "integer", ...(time && { ts: "time" }), ...others };
}

export function hasTimeAttribute({ time }: Relation): boolean {
  return time === "event" || time === "processing";
}

/** The same relation with none of its further columns. */
export function narrowed(relation: Relation): Relation {
  return { ...relation, others: {} };
}

export function listOf(relation: Relation, prefix = ""): string {
  return Object.keys(columnsOf(relation))
    .map((name) => prefix + name)
    .join(", ");
}
