import { useMemo, useState } from "react";
import type { Edit } from "../../../explain/fixes.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import type { Program } from "../../../workspace/workspace.ts";
import { useLanguageTools } from "../../components/use-language-tools.ts";
import { actions, store, usePage } from "../../page/page.ts";
import { hasSameCode } from "../../store/document.ts";
import { currentDocument, isRunStale } from "../../store/selectors.ts";
import { programWith } from "./limits.ts";

/** A line that has been moved away from its duration in the run on screen. */
export interface Moved {
  key: string;
  millis: number;
}

export interface LimitEditor {
  /** Whether the code has a clear place for an edit. */
  canMake(edit: Edit | undefined): boolean;
  /** False while the run on screen is older than the document. */
  isReady: boolean;
  /**
   * The line that was last edited, until its run is on screen. Edits start from that run's code, so no other line can
   * be edited meanwhile.
   */
  pending: Moved | undefined;
  /** Edits with the same gesture are undone together. */
  make(edit: Edit, moved?: Moved, gesture?: unknown): void;
}

export function useLimitEditor(run: TracedRun): LimitEditor {
  const tools = useLanguageTools(run.contents.language);
  const [written, setWritten] = useState<{ program: Program; moved: Moved | undefined }>();
  const isReady = !usePage(isRunStale);
  const isOwn = usePage((state) => written !== undefined && hasSameCode(currentDocument(state), written.program));
  const pending = !isReady && isOwn ? written?.moved : undefined;

  return useMemo(() => {
    // This is called for each frame, and for each partition of a source.
    const possible = new Map<string, boolean>();
    function canMake(edit: Edit | undefined): boolean {
      if (!edit || !tools) return false;
      const key = JSON.stringify(edit);
      return possible.get(key) ?? possible.set(key, programWith(run, edit, tools) !== undefined).get(key)!;
    }
    function make(edit: Edit, moved?: Moved, gesture?: unknown): void {
      const program = tools && programWith(run, edit, tools);
      if (!program || hasSameCode(program, currentDocument(store.getState()))) return;
      setWritten({ program, moved });
      // A user who edits here wants to stay in this view, even if the next run would open on the timeline.
      actions.showChart("delays");
      actions.editDocument(program, gesture);
    }
    return { canMake, isReady, pending, make };
  }, [run, tools, isReady, pending]);
}
