import { subtaskOfKey } from "../../binary/key-groups.ts";
import { looksNumeric } from "../../formats/csv-numbers.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { ADDRESS, type Field, TIME } from "./fields.ts";

const IS_TIME = new RegExp(`^(?:${TIME})(?: ?[+-]\\d\\d:?(?:\\d\\d)?)?$`);
const IS_ADDRESS = new RegExp(`^${ADDRESS}$`);
/** Values that match this reveal nothing about anyone. */
const IS_PLAIN = /^(?:true|false|null|\\N|n\/a|[\s\p{P}]*)$/iu;
/** How many values are tried in search of one that goes to the same subtasks. */
const MOST_HASHED = 2000;

export function kindOf(text: string): "plain" | "number" | "time" | "text" {
  if (IS_PLAIN.test(text)) return "plain";
  if (IS_ADDRESS.test(text)) return "text";
  return looksNumeric(text) ? "number" : IS_TIME.test(text) ? "time" : "text";
}

/**
 * The replacement for a number or a time that is not needed. A time keeps its format, since the job may still parse it.
 */
export function fillerFor(text: string): string {
  if (kindOf(text) === "number") return "0";
  return text.replace(/([+-]\d\d:?\d\d$)|\d+|[A-Z][a-z]{2}/g, (part, zone, at: number) => {
    if (zone && text.slice(0, at).includes(":")) return part.replace(/\d/g, "0");
    return /^[A-Z]/.test(part)
      ? "Jan"
      : part.replace(/\d+/g, (digits: string) => (digits.length === 4 ? "2001" : "1".padStart(digits.length, "0")));
  });
}

/** Hands out values such as `user1`, each once. */
export class NeutralValues {
  private readonly counts = new Map<string, number>();

  /**
   * No generated value occurs in `taken`, so each can be told from the original data. `keyed` are the operators that
   * partition by key.
   */
  constructor(
    private readonly taken: string,
    private readonly keyed: readonly OperatorInfo[],
  ) {
    this.taken = taken.toLowerCase();
  }

  /**
   * Returns a new value. A key gets one that goes to the same subtasks, provided that the text is the whole key and is
   * hashed as in Java.
   */
  next(field: Field, isKey: boolean): string {
    const route = (text: string): string => {
      const key = kindOf(text) === "number" ? Number(text) : text;
      return this.keyed.map(({ parallelism, keyGroups }) => subtaskOfKey(key, parallelism, keyGroups)).join();
    };
    let value = this.unused(field);
    for (let tries = 0; isKey && tries < MOST_HASHED && route(value) !== route(field.text); tries++)
      value = this.unused(field);
    return value;
  }

  /** Returns an unused value, whatever its hash. */
  unused({ text, column }: Field): string {
    const name = /[a-z][a-z_]*(?<!_)/i.exec(column.split(".").at(-1)!)?.[0] ?? "";
    const stem = IS_ADDRESS.test(text) ? "." : kindOf(text) === "number" ? "" : name.length > 1 ? name : "text";
    for (;;) {
      const count = (this.counts.get(stem) ?? 0) + 1;
      this.counts.set(stem, count);
      const value =
        stem === "." ? `10.0.${count >> 8}.${count & 255}` : stem === "" ? String(100 + count) : stem + count;
      if (!this.taken.includes(value.toLowerCase())) return value;
    }
  }
}
