import { LIMITS } from "../../runner/limits.ts";
import type { OperatorInfo, SourceInfo, StandInInfo } from "../../trace/job.ts";
import { decodeText } from "../../formats/text-decoding.ts";
import { couldRead, foundName, standInsOf, wantedName } from "../../workspace/stand-ins.ts";
import { type DataFile, MOST_DATA_BYTES, sizeOf, withFile } from "../../workspace/workspace.ts";
import { localizeError } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { actions, store } from "../page/page.ts";
import { currentDocument, jobOf } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

/** The table, topic, file or socket whose rows the input panel shows, or asks for. */
export function shownSource(state: PageState): OperatorInfo | undefined {
  const tab = state.view.inputTab ?? "";
  return jobOf(state)?.operators.find(({ source }) =>
    source?.standIn ? couldRead(source.standIn, tab) : source?.origin === "socket" && source.input === tab,
  );
}

/** What the input panel calls a source's rows: the name of their file, or a socket's address. */
export function inputNameOf({ standIn, input }: SourceInfo): string {
  return standIn ? wantedName(standIn) : input!;
}

/** Gives a socket a file's lines, and any other source the file. */
export function giveRowsTo({ standIn, input }: SourceInfo, file: DataFile, movesOn = true): void {
  if (standIn) return giveRows(standIn, file, movesOn);
  try {
    if (file.bytes.length > LIMITS.editableBytes) throw new Error(text.files.tooLarge(LIMITS.editableBytes / 2 ** 20));
    const lines = decodeText(file.name, file.bytes, {}).replace(/\n$/, "").split("\n");
    actions.editDocument({ sockets: { ...currentDocument(store.getState()).sockets, [input!]: lines } });
    actions.showInputTab(input);
  } catch (error) {
    actions.showNotice(text.work.notOpened(file.name, localizeError(error)));
  }
}

/**
 * Makes a file a table's rows. It replaces any other file that the table would read, in one step that can be undone.
 */
export function giveRows(table: StandInInfo, file: DataFile, movesOn = true): void {
  const isRival = ({ name }: DataFile): boolean => name !== file.name && couldRead(table, name);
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
  const waiting = standInsOf(jobOf(store.getState())).find((other) => !foundName({ files }, other));
  actions.showInputTab(waiting && movesOn ? wantedName(waiting) : file.name);
}
