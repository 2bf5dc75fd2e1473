import type { Partitioning } from "../../api/graph.ts";
import { bytesOf } from "../../binary/codec.ts";
import { binaryRowHashCode } from "../../binary/key-groups.ts";
import type { KeySelector } from "../../functions/basic.ts";
import { type Identity, identityOf } from "../../types/values/identity.ts";
import type { LogicalRow } from "../../types/model/logical.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { type RowData, RowKind } from "../../types/rows/row-base.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import type { Column } from "../table.ts";

const MOST_KEPT_HASHES = 65_536;
const SIZE_PREFIX_BYTES = 4;

/** A key cannot be null, but SQL groups nulls together. */
const NULL_KEY = [null];

/**
 * Whether a key is a single column that can be used directly, which is faster to look up and easier to read. Any other
 * key is a list.
 */
function isLone(columns: readonly Column[]): boolean {
  return columns.length === 1 && columns[0]!.type.kind !== "ARRAY";
}

export function keySelectorOf(input: readonly Column[], keys: readonly number[]): KeySelector<RowData, unknown> {
  const [first] = keys;
  if (first === undefined) return { getKey: () => 0 };
  if (isLone(keys.map((key) => input[key]!))) return { getKey: (row) => row.valueAt(first) ?? NULL_KEY };
  return { getKey: (row) => keys.map((key) => row.valueAt(key)) };
}

/** Sends each row to the subtask that Flink would, by the hash of its key as a binary row. */
export function partitioningOf(input: readonly Column[], keys: readonly number[]): Partitioning {
  if (keys.length === 0) return { kind: "global" };
  const columns = keys.map((key) => input[key]!);
  const keyType = rowTypeOf(columns);
  const hashes = new Map<Identity, number>();

  function hashCode(key: unknown): number {
    const identity = identityOf(key);
    let hash = hashes.get(identity);
    if (hash !== undefined) return hash;
    hash = hashOfValues(keyType, Array.isArray(key) ? key : [key]);
    if (hashes.size === MOST_KEPT_HASHES) hashes.clear();
    hashes.set(identity, hash);
    return hash;
  }

  return { kind: "hash", key: keySelectorOf(input, keys), hashCode };
}

export function hashOfValues(type: LogicalRow, values: unknown[]): number {
  const bytes = bytesOf({ kind: "binaryRow", row: type }, new GenericRow(RowKind.INSERT, values, type));
  return binaryRowHashCode(bytes.subarray(SIZE_PREFIX_BYTES));
}
