/* global atob */
import grammarBinary from "tree-sitter-java/tree-sitter-java.wasm?url&inline";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import runtimeBinary from "web-tree-sitter/web-tree-sitter.wasm?url&inline";
import { javaSyntaxMessages } from "../../messages/en/java-syntax.ts";
import type { Span } from "../../messages/span.ts";
import { MOST_LEVELS } from "./limits.ts";
import { parserWords } from "./parser-words.ts";
import { JavaSyntaxError } from "./syntax-error.ts";
import { spanOf, type Token } from "./tokens.ts";

/** A named node of tree-sitter's tree, copied out of its memory. */
export class ConcreteNode {
  readonly children: ConcreteNode[] = [];

  constructor(
    readonly type: string,
    readonly field: string | null,
    readonly tokens: readonly Token[],
    /** The indexes of the node's first and last tokens. */
    readonly first: number,
    readonly last: number,
  ) {}

  get token(): Token {
    return this.tokens[this.first]!;
  }

  get span(): Span {
    return spanOf(this.token, this.tokens[this.last]!);
  }

  get text(): string {
    return this.tokens.slice(this.first, this.last + 1).reduce((text, token) => text + token.text, "");
  }

  /** The child in a field of the grammar. */
  get(field: string): ConcreteNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  all(field: string): ConcreteNode[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): ConcreteNode | undefined {
    return this.children.find((child) => child.type === type);
  }
}

/** Where the tokens stop being Java, and the terminals of the grammar that could have stood there. */
export interface Mismatch {
  place: number;
  expected: ReadonlySet<string>;
}

let parser: Parser;
let loading: Promise<void> | undefined;

/** The binaries are part of the bundle, since a worker in the sandbox can fetch nothing. */
export function loadParser(): Promise<void> {
  return (loading ??= (async () => {
    await Parser.init({ wasmBinary: bytesOf(runtimeBinary), locateFile: (name: string) => name });
    parser = new Parser().setLanguage(await Language.load(bytesOf(grammarBinary)));
  })());
}

function bytesOf(dataUrl: string): Uint8Array {
  const text = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/** The top-level nodes, unless there is a mistake. The parser reads a token a line, so its rows are their places. */
export function parseTokens(tokens: readonly Token[]): ConcreteNode[] | undefined {
  parser.reset();
  // Recovery from an error can be slow, and only the first error is reported.
  const tree = parser.parse(parserWords(tokens).join("\n"), null, { progressCallback: ({ hasError }) => hasError });
  if (!tree) return undefined;
  const cursor = tree.walk();
  try {
    return tree.rootNode.hasError ? undefined : copyTree(cursor, tokens);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copyTree(cursor: TreeCursor, tokens: readonly Token[]): ConcreteNode[] | undefined {
  const root = new ConcreteNode("program", null, tokens, 0, tokens.length - 1);
  const path = [root];
  if (!cursor.gotoFirstChild()) return [];
  for (;;) {
    const type = cursor.nodeType;
    if (cursor.nodeIsNamed || type === ";") {
      const { startPosition, endPosition, currentFieldName } = cursor;
      const node = new ConcreteNode(type, currentFieldName, tokens, startPosition.row, endPosition.row);
      if (type.endsWith("identifier") && isReserved(tokens, node.first)) return undefined;
      if (path.length > MOST_LEVELS)
        throw new JavaSyntaxError(javaSyntaxMessages.chainTooLong(MOST_LEVELS), node.token);
      // A semicolon matters only where it is a whole statement.
      if (type !== ";" || currentFieldName !== null) path.at(-1)!.children.push(node);
      if (cursor.gotoFirstChild()) {
        path.push(node);
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (path.pop() === root) return root.children;
      cursor.gotoParent();
    }
  }
}

/** Tree-sitter reads a keyword as a name wherever no keyword fits. That is right for `A.super::b` and `m(A this)`. */
function isReserved(tokens: readonly Token[], place: number): boolean {
  const { kind, text } = tokens[place] ?? {};
  const isReceiver = text === "this" && (tokens[place - 1]?.kind === "identifier" || tokens[place - 1]?.text === ">");
  const isQualified = (text === "super" || text === "this") && tokens[place + 1]?.text === "::";
  return kind === "keyword" && !isReceiver && !isQualified;
}

/**
 * Finds the first token that no parse can take. A tree only shows how the parser recovered, which may be far from
 * there, so this follows the parser's log while it hands over one token at a time.
 */
export function findMismatch(tokens: readonly Token[]): Mismatch {
  const words = parserWords(tokens);
  let place = 0;
  let state = 0;
  let states: number[] = [];
  let readsAsName = false;
  let readsAsKeyword = false;
  let hasFailed = false;

  parser.reset();
  parser.setLogger((entry) => {
    if (hasFailed) return;
    if (entry.startsWith("process")) state = Number(/state:(\d+)/.exec(entry)![1]);
    else if (entry.startsWith("resume")) hasFailed = true;
    else if (entry.startsWith("detect_error")) states.push(state);
    else if (entry.startsWith("lexed_lookahead") && !entry.includes("sym:identifier")) readsAsKeyword = true;
    else if (entry.startsWith("lexed_lookahead") || entry.startsWith("switch from_keyword")) {
      [readsAsName, readsAsKeyword] = [true, readsAsKeyword && entry.startsWith("lexed_lookahead")];
      if (isReserved(tokens, place)) states.push(state);
    }
  });
  const tree = parser.parse((_, { row, column }) => {
    if (row > place && !hasFailed) {
      hasFailed = readsAsName && !readsAsKeyword && isReserved(tokens, place);
      if (!hasFailed) [place, states, readsAsName, readsAsKeyword] = [row, [], false, false];
    }
    return hasFailed || row >= words.length ? undefined : `${words[row]}\n`.slice(column);
  });
  tree?.delete();
  parser.setLogger(null);
  return { place: Math.min(place, tokens.length), expected: new Set(states.flatMap(symbolsIn)) };
}

function symbolsIn(state: number): string[] {
  const iterator = parser.language!.lookaheadIterator(state);
  const symbols = [...(iterator ?? [])];
  iterator?.delete();
  return symbols;
}
