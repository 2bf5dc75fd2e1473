import { useState } from "react";
import type { Edit } from "../../../explain/fixes.ts";
import { codeFilesOf, withCodeFiles } from "../../../languages/languages.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import type { Program } from "../../../workspace/workspace.ts";
import { useLanguageTools } from "../../components/use-language-tools.ts";
import { actions, store, usePage } from "../../page/page.ts";
import { hasSameCode } from "../../store/document.ts";
import { currentDocument, isRunStale } from "../../store/selectors.ts";
import type { PageState } from "../../store/state.ts";

/** A line that stands at another length than the run on screen had. */
export interface Moved {
  key: string;
  millis: number;
}

export interface LimitEditor {
  /** Whether the code has a clear place for an edit. */
  canMake(edit: Edit | undefined): boolean;
  /** False while the run on screen is not that of the document. */
  isReady: boolean;
  /** The line that was last edited, until the run of that edit is on screen. */
  pending: Moved | undefined;
  /** Edits with the same gesture are undone together. */
  make(edit: Edit, moved?: Moved, gesture?: unknown): void;
}

export function useLimitEditor(run: TracedRun): LimitEditor {
  const tools = useLanguageTools(run.contents.language);
  const [written, setWritten] = useState<{ program: Program; moved: Moved | undefined }>();
  const isWritten = (state: PageState): boolean =>
    written !== undefined && hasSameCode(currentDocument(state), written.program);
  const isStale = usePage(isRunStale);
  const isOwn = usePage(isWritten);

  function programWith(edit: Edit | undefined): Program | undefined {
    const files = edit && tools?.applyEdit(codeFilesOf(run.contents), edit, run.job);
    return files && withCodeFiles(run.contents, files);
  }
  // An edit starts from the run's code, so before the next run only the same line can be moved again.
  const pending = isStale && isOwn ? written?.moved : undefined;
  return {
    canMake: (edit) => programWith(edit) !== undefined,
    isReady: !isStale,
    pending,
    make(edit, moved, gesture) {
      const program = programWith(edit);
      if (!program || hasSameCode(program, currentDocument(store.getState()))) return;
      setWritten({ program, moved });
      actions.editDocument(program, gesture);
    },
  };
}
