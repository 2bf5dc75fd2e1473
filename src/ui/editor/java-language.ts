import { type Remote, wrap } from "comlink";
import type { JavaEditorApi } from "../../../workers/java-editor.ts";
import { localizeMessage } from "../messages/localize.ts";
import { monaco } from "./monaco.ts";
import { rangeOf } from "./positions.ts";
import { filesAround } from "./program-files.ts";

/** Registering the language is cheap. Its colours and its checker load with the first Java. */
export const JAVA = "java";

/** How long typing must pause before the code is checked. */
const CHECK_DELAY = 300;
/** Starting the checker would take a core from the first run, which reports mistakes too. */
const FIRST_CHECK_DELAY = 1500;

const { CompletionItemInsertTextRule, CompletionItemKind } = monaco.languages;
const ICONS = {
  method: CompletionItemKind.Method,
  field: CompletionItemKind.Field,
  class: CompletionItemKind.Class,
  variable: CompletionItemKind.Variable,
};
const SEVERITIES = { error: monaco.MarkerSeverity.Error, warning: monaco.MarkerSeverity.Warning };

monaco.languages.register({ id: JAVA });

monaco.languages.registerTokensProviderFactory(JAVA, {
  async create(): Promise<monaco.languages.IMonarchLanguage> {
    const { conf, language } = await import("monaco-editor/languages/definitions/java/java");
    monaco.languages.setLanguageConfiguration(JAVA, conf);
    // Classes get a colour, as they do in TypeScript.
    const root: monaco.languages.IMonarchLanguageRule[] = [[/[A-Z][\w$]*/, "type"], ...language.tokenizer.root!];
    return { ...language, tokenizer: { ...language.tokenizer, root } };
  },
});

let checker: Remote<JavaEditorApi> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** If its file cannot be loaded, the next keystroke tries again. A run still reports mistakes meanwhile. */
function startedChecker(): Remote<JavaEditorApi> {
  if (checker) return checker;
  const worker = new Worker(new URL("../../../workers/java-editor.ts", import.meta.url), {
    type: "module",
    name: JAVA,
  });
  worker.addEventListener("error", () => {
    worker.terminate();
    checker = undefined;
  });
  return (checker = wrap<JavaEditorApi>(worker));
}

export function checkJava(model: monaco.editor.ITextModel): void {
  clearTimeout(timer);
  timer = setTimeout(() => void markMistakes(model).catch(console.warn), checker ? CHECK_DELAY : FIRST_CHECK_DELAY);
}

async function markMistakes(model: monaco.editor.ITextModel): Promise<void> {
  const request = timer;
  const isCurrent = (): boolean => timer === request && !model.isDisposed() && model.getLanguageId() === JAVA;
  if (!isCurrent()) return;
  const { files, index } = filesAround(model);
  const diagnostics = await startedChecker().check(files, index);
  if (!isCurrent()) return;
  const markers = diagnostics.map(({ span, message, severity }) => ({
    ...rangeOf(files[index]!.text, span),
    message: localizeMessage(message),
    severity: SEVERITIES[severity],
  }));
  monaco.editor.setModelMarkers(model, JAVA, markers);
}

interface Suggestion extends monaco.languages.CompletionItem {
  findImports?(): Promise<monaco.editor.ISingleEditOperation[]>;
}

async function importEdits(
  model: monaco.editor.ITextModel,
  className: string,
  cursor: number,
): Promise<monaco.editor.ISingleEditOperation[]> {
  const insertions = await startedChecker().importsFor(className, model.getValue(), cursor);
  return insertions.map(({ start, text }) => ({ range: monaco.Range.fromPositions(model.getPositionAt(start)), text }));
}

monaco.languages.registerCompletionItemProvider(JAVA, {
  triggerCharacters: [".", ":"],
  async provideCompletionItems(model, position, { triggerCharacter }) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const line = model.getLineContent(position.lineNumber);
    const isReference = line.slice(0, startColumn - 1).endsWith("::");
    if (triggerCharacter === ":" && !isReference) return { suggestions: [] };
    const isMember = line[startColumn - 2] === ".";
    const needsBrackets = !isReference && !/^[\w$]*\(/.test(line.slice(endColumn - 1));
    const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const { files, index } = filesAround(model);
    const cursor = model.getOffsetAt(position);
    const completions = await startedChecker().complete(files, index, cursor);
    return {
      suggestions: completions.map(({ name, kind, signature }): Suggestion => {
        const brackets = kind !== "method" || !needsBrackets ? "" : signature.includes(`${name}()`) ? "()" : "($0)";
        return {
          label: { label: name, description: signature },
          kind: ICONS[kind],
          insertText: name.replaceAll("$", "\\$") + brackets,
          insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
          range,
          findImports: kind === "class" && !isMember ? () => importEdits(model, signature, cursor) : undefined,
        };
      }),
    };
  },
  resolveCompletionItem: async (item: Suggestion) => ({ ...item, additionalTextEdits: await item.findImports?.() }),
});
