import { withCodeFiles } from "../../languages/languages.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import { actions, store } from "../page/page.ts";
import { filesForMain } from "../session/namesakes.ts";
import { startingWith } from "../session/project-folder.ts";
import { currentCodeFiles, currentDocument } from "../store/selectors.ts";

export function makeMain(file: CodeFile): void {
  const state = store.getState();
  const document = currentDocument(state);
  const program = withCodeFiles(document, startingWith(file, currentCodeFiles(state)));
  actions.editDocument({ ...program, files: filesForMain(document.files, file.name) });
}
