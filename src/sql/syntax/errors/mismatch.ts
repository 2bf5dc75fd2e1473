import type { Message } from "../../../messages/message.ts";
import { SqlError } from "../../span.ts";
import type { TokenList } from "../token-list.ts";
import type { Token } from "../tokens.ts";

const LONGEST_QUOTATION = 40;

/**
 * The token that the parser could not get past, and what it would have accepted there. Offsets count from that token.
 */
export class Mismatch {
  constructor(
    readonly list: TokenList,
    readonly position: number,
    readonly expected: ReadonlySet<string>,
  ) {}

  /** Whether the statement is over. */
  get isAtEnd(): boolean {
    return !this.token() || this.word() === ";";
  }

  token(offset = 0): Token | undefined {
    return this.list.tokens[this.position + offset];
  }

  word(offset = 0): string {
    return this.list.wordAt(this.position + offset);
  }

  /** Whether these words stand from this offset on. */
  reads(phrase: string, offset = 0): boolean {
    return phrase.split(" ").every((word, place) => this.word(offset + place) === word);
  }

  /** A token as a message quotes it. */
  text(offset = 0): string {
    const token = this.token(offset);
    return token?.kind === "symbol" ? quoted(token.text) : shortened(token?.text ?? "");
  }

  /** An error at the tokens from one offset to another. */
  error(message: Message, first = 0, last = first): SqlError {
    return new SqlError(message, this.list.spanOf({ start: this.position + first, end: this.position + last + 1 }));
  }
}

/** Recognises one kind of mistake. */
export type Diagnosis = (mismatch: Mismatch) => SqlError | undefined;

/** Quotes a symbol, which would otherwise be mistaken for the sentence's own punctuation. */
export function quoted(word: string): string {
  return /\w/.test(word) ? word : `“${word}”`;
}

export function shortened(text: string): string {
  const [line = ""] = text.slice(0, LONGEST_QUOTATION).split(/[\r\n]/);
  return line === text ? text : `${line}…`;
}
