import type { StandInInfo } from "../../trace/job.ts";
import { foundName, standInsOf, wantedName } from "../../workspace/stand-ins.ts";
import { baseName, type DataFile, MOST_DATA_BYTES, sizeOf, withFile } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { actions, store } from "../page/page.ts";
import { currentDocument, jobOf } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

/** The table whose rows the input panel shows, or asks for. */
export function shownTable(state: PageState): StandInInfo | undefined {
  return standInsOf(jobOf(state)).find(({ names }) => names.some((name) => baseName(name) === state.view.inputTab));
}

/** The file takes the place of any other that the table would read, in one step that can be undone. */
export function giveRows({ names }: StandInInfo, file: DataFile, movesOn = true): void {
  const isRival = ({ name }: DataFile): boolean => name !== file.name && names.map(baseName).includes(name);
  const files = withFile(
    currentDocument(store.getState()).files.filter((each) => !isRival(each)),
    file,
  );
  if (sizeOf(files) > MOST_DATA_BYTES)
    return actions.showNotice(text.files.tooMuchData(file.name, MOST_DATA_BYTES / 2 ** 20));
  actions.editDocument({ files });
  actions.select(undefined);
  actions.selectRow(undefined);
  // Nothing runs until every table has rows, so the next one without any comes into view.
  const waiting = standInsOf(jobOf(store.getState())).find((table) => !foundName({ files }, table));
  actions.showInputTab(waiting && movesOn ? wantedName(waiting) : file.name);
}
