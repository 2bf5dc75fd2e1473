import type { FileFormat } from "../formats/parsed-file.ts";

export type Cell = string | number | boolean | null;
export type CellType = "text" | "number" | "boolean" | "object";

/** A field of the records, a field of a field, or a word of a line. */
export interface Column {
  name: string;
  /** The keys that lead to the column. For a line of text, the path is the word's position. */
  path: (string | number)[];
  /** The types of the column's cells. There are none if it is always empty. */
  types: CellType[];
  hasGaps: boolean;
  hasFractions: boolean;
  /** How many different values other than null the column has, counted up to `MOST_COUNTED`. */
  variety: number;
  /** The column's values, if there are few. */
  values?: Cell[];
}

export const MOST_COUNTED = 10_000;
const MOST_LISTED = 128;
const MOST_COLUMNS = 200;
const MOST_WORDS = 16;
const DEEPEST = 4;
const NAMING_ROWS = 2000;

/** The pipeline that is written for a log splits its lines in the same way. */
const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

export function cellAt(record: unknown, path: Column["path"]): unknown {
  let value = typeof record === "string" && path.length > 0 ? wordsOf(record) : record;
  for (const key of path) value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value ?? null;
}

export function columnsOf(
  records: readonly unknown[],
  format: FileFormat,
  onColumn?: (share: number) => void,
): Column[] {
  const paths = new Map<string, Column["path"]>();
  function collect(value: unknown, path: Column["path"]): void {
    const isList = Array.isArray(value);
    if (isObject(value) && path.length < (isList ? 1 : DEEPEST))
      for (const key of Object.keys(value)) collect(value[key], [...path, isList ? Number(key) : key]);
    else if (paths.size < MOST_COLUMNS) paths.set(JSON.stringify(path), path);
  }
  const rows = format === "text" ? records.map((line) => wordsOf(line as string).slice(0, MOST_WORDS)) : records;
  for (const row of spread(rows, NAMING_ROWS)) collect(row, []);

  // A field that is null in some rows and an object in others is shown by its own fields.
  const all = [...paths.values()];
  const leaves = all.filter(
    (path) => !all.some((other) => other.length > path.length && path.every((key, depth) => key === other[depth])),
  );
  return leaves.map((path, index) => {
    onColumn?.(index / leaves.length);
    const name = format === "text" ? `word ${path[0]}` : path.join(".") || "value";
    return { name, path, ...profile(rows, path) };
  });
}

/** Picks at most `count` items, evenly from all over the list. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const stride = Math.max(1, items.length / count);
  return Array.from({ length: Math.min(count, items.length) }, (_, index) => items[Math.floor(index * stride)]!);
}

function profile(rows: readonly unknown[], path: Column["path"]): Omit<Column, "name" | "path"> {
  const [types, values] = [new Set<string>(), new Set<unknown>()];
  let [hasGaps, hasFractions] = [false, false];
  for (const row of rows) {
    const cell = cellAt(row, path);
    if (cell === null) hasGaps = true;
    else types.add(typeof cell);
    if (typeof cell === "number") hasFractions ||= !Number.isInteger(cell);
    if (values.size < MOST_COUNTED) values.add(cell);
  }
  return {
    types: [...types].map((type) => (type === "string" ? "text" : type) as CellType),
    hasGaps,
    hasFractions,
    variety: values.size < MOST_COUNTED && values.has(null) ? values.size - 1 : values.size,
    values: values.size <= MOST_LISTED && !types.has("object") ? ([...values] as Cell[]) : undefined,
  };
}

function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === "object" && value !== null;
}
