import { parseDecimal } from "../../../types/values/decimal.ts";
import { bigDecimalText } from "../../../jdk/decimals.ts";

// JSON as Flink's functions read and write it. `JSON.parse` would lose the digits of numbers.

/** A number, or other JSON that is written out already. */
export class RawJson {
  constructor(readonly text: string) {}
}

export type Json = null | boolean | string | RawJson | Json[] | Map<string, Json>;

const MOST_DEPTH = 1000;

const SPACE = /[ \t\n\r]*/y;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d{1,9})?(?=[ \t\n\r]|$)/y;
const INNER_NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d{1,9})?/y;
const WORD = /(?:true|false|null)(?![\p{L}\d_])/uy;

/** Parses JSON, or returns undefined if the text is not JSON. Whatever follows the first value is ignored. */
export function parseJson(text: string): Json | undefined {
  let at = 0;

  function take(token: RegExp | string): string | undefined {
    SPACE.lastIndex = at;
    SPACE.test(text);
    at = SPACE.lastIndex;
    if (typeof token !== "string") token.lastIndex = at;
    const found = typeof token === "string" ? (text[at] === token ? token : undefined) : token.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  }

  function expect(token: RegExp | string): string {
    const found = take(token);
    if (found === undefined) throw new SyntaxError();
    return found;
  }

  function items<T>(end: string, item: () => T): T[] {
    if (take(end)) return [];
    const all = [item()];
    while (take(",")) all.push(item());
    expect(end);
    return all;
  }

  function value(depth: number): Json {
    if (depth > MOST_DEPTH) throw new SyntaxError();
    if (take("[")) return items("]", () => value(depth + 1));
    if (take("{")) return new Map(items("}", () => member(depth + 1)));
    const number = take(depth === 0 ? NUMBER : INNER_NUMBER);
    if (number) return new RawJson(bigDecimalText(parseDecimal(number)!));
    return JSON.parse(take(STRING) ?? expect(WORD)) as Json;
  }

  function member(depth: number): [string, Json] {
    const key = JSON.parse(expect(STRING)) as string;
    expect(":");
    return [key, value(depth)];
  }

  try {
    return value(0);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function isScalar(json: Json): json is null | boolean | string | RawJson {
  return !Array.isArray(json) && !(json instanceof Map);
}

/** Writes JSON with no spaces, and with keys in order. */
export function jsonText(json: Json): string {
  if (json instanceof RawJson) return json.text;
  if (Array.isArray(json)) return `[${json.map(jsonText).join()}]`;
  if (json instanceof Map)
    return `{${[...json.keys()]
      .sort()
      .map((key) => `${jsonText(key)}:${jsonText(json.get(key)!)}`)
      .join()}}`;
  return JSON.stringify(json).replace(/\\(?:u(\w{4})|.)/g, (escape, hex?: string) =>
    hex ? `\\u${hex.toUpperCase()}` : escape,
  );
}

/** A string without its quotes, and anything else as JSON. */
export function plainText(json: Json): string {
  return typeof json === "string" ? json : jsonText(json);
}
