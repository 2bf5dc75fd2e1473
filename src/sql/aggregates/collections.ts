import { sqlOperatorMessages } from "../../messages/en/sql-operator.ts";
import { CodedError } from "../../messages/message.ts";
import { copyValue } from "../../types/values/copy.ts";
import { type Aggregator, valueIdentity } from "./aggregator.ts";
import { type Tally, TALLYING } from "./tally.ts";

/** An aggregator that keeps its values in order. A retraction removes the oldest copy of its value. */
function listing(takesNulls: boolean, result: (items: unknown[]) => unknown): Aggregator<unknown[]> {
  return {
    takesNulls,
    create: () => [],
    add(items, value) {
      items.push(copyValue(value));
      return items;
    },
    retract(items, value) {
      const identity = valueIdentity(value);
      const position = items.findIndex((item) => valueIdentity(item) === identity);
      if (position >= 0) items.splice(position, 1);
      return items;
    },
    merge(items, other) {
      for (const item of other) items.push(item);
      return items;
    },
    result,
  };
}

export function listAgg(separator: string, retracts: boolean): Aggregator {
  const list = listing(false, (items) => (items.length === 0 ? null : items.join(separator)));
  if (retracts) return list;
  const add = (text: string | null, value: string | null): string | null =>
    text === null || value === null ? (text ?? value) : text + separator + value;
  return { create: () => null, add, retract: (text) => text, merge: add, result: (text) => text };
}

export function arrayAgg(ignoresNulls: boolean): Aggregator {
  return listing(!ignoresNulls, (items) => (items.length === 0 ? null : [...items]));
}

export const collect: Aggregator<Tally> = {
  ...TALLYING,
  result: (tally) => new Map(Array.from(tally.values(), ({ value, count }) => [value, count])),
};

/** The aggregator for `JSON_ARRAYAGG`, whose input values are already JSON. */
export function jsonArrayAgg(keepsNulls: boolean): Aggregator {
  return listing(keepsNulls, (items) => `[${(items as (string | null)[]).map((item) => item ?? "null").join()}]`);
}

type Members = Map<string, string | null>;

/** The aggregator for `JSON_OBJECTAGG`, whose input values are already JSON. */
export function jsonObjectAgg(keepsNulls: boolean): Aggregator<Members, string | null> {
  const add = (members: Members, key: string | null, json: unknown): Members => {
    if (key === null) throw new CodedError(sqlOperatorMessages.nullJsonKey());
    if (members.has(key)) throw new CodedError(sqlOperatorMessages.repeatedJsonKey(JSON.stringify(key)));
    return json !== null || keepsNulls ? members.set(key, json as string | null) : members;
  };
  return {
    takesNulls: true,
    create: () => new Map(),
    add,
    retract(members, key) {
      members.delete(key!);
      return members;
    },
    merge(members, other) {
      for (const [key, json] of other) add(members, key, json);
      return members;
    },
    result(members) {
      const keys = [...members.keys()].sort();
      return `{${keys.map((key) => `${JSON.stringify(key)}:${members.get(key) ?? "null"}`).join()}}`;
    },
  };
}
