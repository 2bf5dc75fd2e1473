import fc from "fast-check";
import { KEYWORDS, TYPE_NAMES } from "../sql/syntax/keywords.ts";
import { type Token, tokenize } from "../sql/syntax/tokens.ts";

const ODD_TEXTS = [
  ..."'\"`()[],.;*<>-\n\r\\\0\ud800‘，",
  ..."/* /*+ */ -- '' 0 -1 2147483648 1e999 0.5 NULL TRUE () constructor __proto__ PROCTIME() ARRAY[1] ROW(1)".split(
    " ",
  ),
];

/**
 * Generates scripts with a few mistakes each. Many swap a token for one of the same kind, so that they get past the
 * parser.
 */
export function damagedSql(scripts: readonly string[]): fc.Arbitrary<string> {
  const all = scripts.flatMap(tokenize);
  const words = [...KEYWORDS, ...TYPE_NAMES];
  const at = <Item>(items: readonly Item[], choice: number): Item => items[choice % items.length]!;
  const kindOf = ({ kind, word }: Token, next?: Token): string =>
    TYPE_NAMES.includes(word) ? "type" : KEYWORDS.includes(word) ? "keyword" : kind + (next?.word === "(" ? "(" : "");
  const likeIn = (tokens: Token[], kind: string): Token[] =>
    tokens.filter((token, place) => kindOf(token, tokens[place + 1]) === kind);
  const pools = new Map<string, Token[]>();

  function damage(text: string, [slip, place, choice]: [number, number, number]): string {
    const tokens = tokenize(text).filter(({ kind }) => kind !== "comment");
    if (tokens.length === 0) return text;
    // The query, which comes last, gets more slips than the tables.
    const index = Math.max(place % tokens.length, (place >> 12) % tokens.length);
    const { start, end, text: written } = tokens[index]!;
    const kind = kindOf(tokens[index]!, tokens[index + 1]);
    const replace = (replacement: string): string => text.slice(0, start) + replacement + text.slice(end);
    const later = tokens[Math.min(index + (choice % 12), tokens.length - 1)]!;
    const lines = text.split("\n");
    const slips = [
      () => replace(""),
      () => text.slice(0, start + (choice % written.length)),
      () => text.slice(0, start) + text.slice(later.end),
      () => text.slice(0, later.end) + " " + text.slice(start),
      () => replace(at(ODD_TEXTS, choice)),
      () => replace(`${at(ODD_TEXTS, choice)} ${written}`),
      () => replace(at(words, choice)),
      () => lines.toSpliced(place % lines.length, choice % 2, ...(choice % 3 ? [] : [at(lines, choice)])).join("\n"),
      () => replace(at(pools.get(kind) ?? pools.set(kind, likeIn(all, kind)).get(kind)!, choice)?.text ?? ""),
    ];
    return slips[slip]?.() ?? replace(at(likeIn(tokens, kind), choice).text);
  }

  const slip = fc.noBias(fc.tuple(fc.nat(13), fc.nat(), fc.nat()));
  return fc
    .tuple(fc.noBias(fc.constantFrom(...scripts)), fc.array(slip, { minLength: 1, maxLength: 2 }))
    .map(([script, slips]) => slips.reduce(damage, script));
}
