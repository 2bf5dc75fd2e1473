import type { Suggestion } from "../../languages/sql/completion/complete.ts";
import { monaco } from "./monaco.ts";

/** Registering the language is cheap. Its colours and its completion load with the first SQL. */
export const SQL = "flink-sql";

const { CompletionItemKind } = monaco.languages;
const ICONS: Record<Suggestion["kind"], monaco.languages.CompletionItemKind> = {
  column: CompletionItemKind.Field,
  table: CompletionItemKind.Struct,
  function: CompletionItemKind.Function,
  type: CompletionItemKind.TypeParameter,
  keyword: CompletionItemKind.Keyword,
};

class LineState implements monaco.languages.IState {
  constructor(readonly opener: string) {}

  clone(): LineState {
    return this;
  }

  equals(other: LineState): boolean {
    return other.opener === this.opener;
  }
}

monaco.languages.register({ id: SQL });

monaco.languages.setLanguageConfiguration(SQL, {
  comments: { lineComment: "--", blockComment: ["/*", "*/"] },
  brackets: [
    ["(", ")"],
    ["[", "]"],
  ],
  autoClosingPairs: ["()", "[]", "''", "``"].map((pair) => ({
    open: pair[0]!,
    close: pair[1]!,
    notIn: ["string", "comment"],
  })),
});

monaco.languages.registerTokensProviderFactory(SQL, {
  async create(): Promise<monaco.languages.TokensProvider> {
    const { colourSqlLine } = await import("./sql-colours.ts");
    return {
      getInitialState: () => new LineState(""),
      tokenize(line, state: LineState) {
        const { pieces, opener } = colourSqlLine(line, state.opener);
        let end = 0;
        const tokens = pieces.map(({ text, kind }) => ({
          startIndex: (end += text.length) - text.length,
          scopes: kind,
        }));
        return { tokens, endState: new LineState(opener) };
      },
    };
  },
});

const loadCompletion = (): Promise<typeof import("../../languages/sql/completion/complete.ts")> =>
  import("../../languages/sql/completion/complete.ts");

// Monaco would match suggestions that come late against a later word.
monaco.languages.onLanguage(SQL, () => void loadCompletion().catch(console.warn));

monaco.languages.registerCompletionItemProvider(SQL, {
  triggerCharacters: [".", "`"],
  async provideCompletionItems(model, position, { triggerCharacter }) {
    const [script, offset] = [model.getValue(), model.getOffsetAt(position)];
    const { complete } = await loadCompletion();
    const { start, end, suggestions } = complete(script, offset);
    // A closing backtick does not trigger suggestions.
    if (triggerCharacter === "`" && start === offset) return { suggestions: [] };
    const range = monaco.Range.fromPositions(position.delta(0, start - offset), position.delta(0, end - offset));
    return {
      // Keywords depend on what has been typed of the word.
      incomplete: true,
      suggestions: suggestions.map(({ kind, text, detail }, rank) => ({
        label: { label: text, description: detail },
        kind: ICONS[kind],
        insertText: text,
        filterText: script[start] === "`" ? text : text.replaceAll("`", ""),
        sortText: String(rank).padStart(5, "0"),
        range,
      })),
    };
  },
});
