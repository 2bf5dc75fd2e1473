import type { ReactElement } from "react";
import { baseName, type Program } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { placeOfLine } from "../store/code-places.ts";
import { currentDocument, latestResult, tracedRun } from "../store/selectors.ts";

interface CodeLinkProps {
  /** The line, counted through all the program's files. */
  line: number;
  column?: number;
  /** Whether it is a line of the run that is drawn, and not of the latest, which may have failed. */
  isOfDrawnRun?: boolean;
  onFollow?(): void;
}

/** Leads to a line of the code, and names its file unless that is the main one. */
export function CodeLink({ line: inProgram, column, isOfDrawnRun, onFollow }: CodeLinkProps): ReactElement {
  const program: Program = usePage(
    (state) => (isOfDrawnRun ? tracedRun(state) : latestResult(state))?.contents ?? currentDocument(state),
  );
  const { file, line, isMain } = placeOfLine(program, inProgram);
  const inMain = column ? text.run.lineAndColumn(line, column) : text.run.line(line);
  function follow(): void {
    onFollow?.();
    actions.revealLine(file.name, line, column);
  }
  return (
    <button type="button" className="link" onClick={follow}>
      {isMain ? inMain : `${baseName(file.name)}:${line}`}
    </button>
  );
}
