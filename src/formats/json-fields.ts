import { isMissing, looksLikeAmount, looksNumeric } from "./csv-numbers.ts";
import type { RecordBatch } from "./parsed-file.ts";
import type { Place, StrayColumn } from "./stray-cells.ts";
import { StrayValues } from "./stray-values.ts";

type Fields = Record<string, unknown>;
/** How many of a field's values have each type. Null counts as none. */
type Tally = Record<"numbers" | "texts" | "others", number>;

const LONG_INTEGER = /^-?\d{16,}$/;

/**
 * Finds text in fields that otherwise hold numbers, for the checks on arithmetic. JSON states its types, so even a
 * marker such as "n/a" stays text.
 */
export class FieldTallies {
  private readonly tallies = new Map<string, Tally>();
  // Most records have the fields of the one before, in the same order, and so need no look-up.
  private readonly lastNames: string[] = [];
  private readonly lastTallies: Tally[] = [];

  /** `holderOf` returns the part of a record that has its fields. */
  constructor(private readonly holderOf: (record: unknown) => unknown) {}

  add(record: unknown): void {
    const { tallies, lastNames, lastTallies } = this;
    const holder = this.holderOf(record);
    if (typeof holder !== "object") return;
    let position = 0;
    for (const name in holder) {
      if (lastNames[position] !== name) {
        if (!tallies.has(name)) tallies.set(name, { numbers: 0, texts: 0, others: 0 });
        lastNames[position] = name;
        lastTallies[position] = tallies.get(name)!;
      }
      const tally = lastTallies[position++]!;
      const value = (holder as Fields)[name];
      if (typeof value === "number") tally.numbers++;
      else if (typeof value === "string") tally.texts++;
      else if (value !== null) tally.others++;
    }
  }

  /** Call this after all records are added. It reads them again if a field has both numbers and text. */
  strayColumns(file: string, batches: Iterable<RecordBatch<unknown>>): StrayColumn[] | undefined {
    const tallies = [...this.tallies];
    const textColumns = tallies.flatMap(([name, { numbers }]) => (numbers === 0 ? name : []));
    const mixed = new Map(tallies.filter(([, { numbers, texts, others }]) => numbers > 0 && texts > 0 && others === 0));
    if (mixed.size === 0) return undefined;

    const columns = [...this.textsOf(batches, mixed)]
      .filter(([name, texts]) => texts.areStray(mixed.get(name)!.numbers))
      .map(([name, { places, values }]): StrayColumn => {
        const [cell, place] = places.entries().next().value!;
        return { file, name, cell, ...place, mark: ".", mayBeCodes: false, ...values.summary, places, textColumns };
      });
    return columns.length > 0 ? columns : undefined;
  }

  private textsOf(batches: Iterable<RecordBatch<unknown>>, fields: ReadonlyMap<string, unknown>): Map<string, Texts> {
    const found = new Map<string, Texts>();
    let row = 0;
    for (const { records, lines } of batches) {
      records.forEach((record, index) => {
        const holder = this.holderOf(record);
        row++;
        if (typeof holder !== "object") return;
        for (const name in holder) {
          const value = (holder as Fields)[name];
          if (typeof value !== "string" || !fields.has(name)) continue;
          if (!found.has(name)) found.set(name, new Texts());
          found.get(name)!.add(value, { line: lines[index]!, row });
        }
      });
    }
    return found;
  }
}

/** The texts of one field. */
class Texts {
  readonly values = new StrayValues();
  readonly places = new Map<string, Place>();
  private areLongIntegers = true;
  private wordCount = 0;
  private firstWord: string | undefined = undefined;
  private isOneWord = true;

  add(text: string, place: Place): void {
    if (this.values.add(text)) this.places.set(text, place);
    this.areLongIntegers &&= LONG_INTEGER.test(text);
    if (isMissing(text) || looksNumeric(text) || looksLikeAmount(text)) return;
    this.wordCount++;
    this.isOneWord &&= text === (this.firstWord ??= text);
  }

  /**
   * As in CSV, a field that is mostly different words is text. Long ids do not count, since the reader itself made them
   * text.
   */
  areStray(numbers: number): boolean {
    return !this.areLongIntegers && (this.wordCount <= numbers || this.isOneWord);
  }
}
