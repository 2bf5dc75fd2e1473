import { type ReactElement, useState } from "react";
import { programOf } from "../../languages/languages.ts";
import { type DataFile, MOST_DATA_BYTES, sizeOf, startingSettings } from "../../workspace/workspace.ts";
import { Dialog } from "../components/Dialog.tsx";
import { LanguageList } from "../components/LanguageList.tsx";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { text } from "../messages/text.ts";
import { actions, usePage, workspaces } from "../page/page.ts";
import { titleOf } from "../store/document.ts";
import { currentDocument } from "../store/selectors.ts";
import { ChoiceFields } from "./ChoiceFields.tsx";
import "./intake.css";
import { canEditPasted, editPasted, releaseDraft } from "./pasting.ts";
import { PreviewNotes } from "./PreviewNotes.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import { ReadingFields } from "./ReadingFields.tsx";
import { remarkText } from "./remark-text.ts";
import { UseAsRows } from "./UseAsRows.tsx";
import { usePreview } from "./use-preview.ts";

export function PreviewDialog({ file }: { file: DataFile }): ReactElement {
  const preview = usePreview(file);
  const { survey, choices, assessment, refusal, isBusy, choose } = preview;
  const known = survey && choices && assessment && { survey, choices, assessment, choose };
  const isSettled = !choices?.time || [choices.time, choices.arrival].every((time) => !time || time.format);
  const unread = known && !choices.skipBadRows ? assessment.badRowCount : 0;
  const obstacle = !isSettled ? words.needsFormat : unread > 0 ? words.needsRows(unread) : undefined;
  const document = usePage(currentDocument);
  const [language, setLanguage] = useState(document.language);
  const tools = useLanguageTools(language);
  const [isCreating, setCreating] = useState(false);
  const isReady = known && tools && !isBusy && !isCreating && !obstacle;
  const isPasted = canEditPasted(file);
  const replaces = document.files.some((each) => each.name === file.name && each !== file);

  const close = (): void => actions.dismissFile(file);
  function finish(): void {
    releaseDraft(file);
    close();
  }
  function onlyAdd(): void {
    actions.putFile(file);
    finish();
  }
  async function create(): Promise<void> {
    const { needsZone, windowMillis, windowOffsetMillis, badRowCount } = assessment!;
    const settled = { ...choices!, windowMillis, skipBadRows: badRowCount > 0 };
    setCreating(true);
    const { plan: table, copy } = tools!.readsTables
      ? await preview.planTable(settled, tools!.readsLines)
      : { plan: undefined, copy: undefined };
    const files = [...(copy ? [{ name: table.file, bytes: copy }] : []), file];
    if (sizeOf(files) > MOST_DATA_BYTES) {
      actions.showNotice(text.files.tooMuchData(file.name, MOST_DATA_BYTES / 2 ** 20));
      return close();
    }
    const code = text.commented(
      tools!.startingJob({ ...survey!, name: file.name, needsZone, windowOffsetMillis, choices: settled, table }),
    );
    const view = settled.time && settled.zone !== "UTC" ? { time: settled.zone } : {};
    workspaces.add({
      name: file.name.replace(/(?<=.)\.[^.]*$/, ""),
      ...programOf(language, code),
      files,
      settings: startingSettings(language),
      view,
    });
    finish();
  }

  const addLabel = replaces ? text.files.replace(file.name) : words.onlyAdd;
  const buttons = (
    <>
      {(obstacle || preview.isChanged) && (
        <div className="preview-caveats" role="status">
          {obstacle && (
            <p>
              {obstacle}{" "}
              <button
                type="button"
                className="link"
                onClick={({ currentTarget }) =>
                  currentTarget.form!.querySelector("[data-obstacle]")?.scrollIntoView({ block: "end" })
                }
              >
                {words.showObstacle}
              </button>
            </p>
          )}
          {preview.isChanged && <p>{words.choicesUnused(addLabel, words.create)}</p>}
        </div>
      )}
      {isPasted && (
        <button type="button" className="button" onClick={() => editPasted(file)}>
          {words.editPasted}
        </button>
      )}
      {isBusy && <progress aria-label={words.reading} max={100} value={preview.percent} />}
      <UseAsRows file={file} onUsed={finish} />
      <button type="button" className="button" onClick={onlyAdd}>
        {addLabel}
      </button>
      <div className="preview-create">
        <LanguageList label={words.language} value={language} onChange={setLanguage} />
        <button className="button primary" disabled={!isReady}>
          {words.create}
        </button>
      </div>
    </>
  );
  return (
    <Dialog
      title={words.title(file.name)}
      size="large"
      actions={buttons}
      isBusy={isBusy || isCreating}
      onSubmit={() => void create()}
      onClose={close}
    >
      {replaces && (
        <p className="caution">
          {text.files.isTaken(titleOf(document), file.name) +
            text.explain.marks.betweenSentences +
            text.files.createKeepsBoth}
        </p>
      )}
      <ReadingFields preview={preview} />
      {refusal && (
        <p className="caution" role="alert">
          {remarkText(refusal.problem)}
          {refusal.reading &&
            !refusal.problem.advice &&
            text.explain.marks.betweenSentences + (isPasted ? words.editOrOtherFormat : words.otherFormat)}
        </p>
      )}
      {!known && !refusal && <p className="muted">{words.reading}…</p>}
      {known && (
        <>
          <PreviewTable {...known} />
          <ChoiceFields {...known} />
          <PreviewNotes {...known} />
        </>
      )}
    </Dialog>
  );
}
