import type { ReactElement } from "react";
import { languageOfText, LANGUAGES, programOf } from "../../languages/languages.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import type { LanguageId } from "../../workspace/workspace.ts";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { usePageData } from "../page/hooks.ts";
import { actions, usePage, workspaces } from "../page/page.ts";
import { earlierEdits } from "../session/lesson-documents.ts";
import { pastedName } from "../session/pasted-job.ts";
import { isEdited, type WorkspaceDocument } from "../store/document.ts";
import { currentDocument, latestFailure } from "../store/selectors.ts";

/** Says when the code or rows are no longer those that the lesson's text describes. */
export function EditNotice({ document }: { document: WorkspaceDocument }): ReactElement | null {
  const { code, language, lesson, steps, files } = document;
  const pasted = usePage((state) => latestFailure(state) && languageOfText(currentDocument(state).code));
  if (!lesson || !isEdited(document)) return null;

  function openElsewhere(other: LanguageId): void {
    workspaces.add({ name: pastedName(other, code), ...programOf(other, code), files });
  }
  const isOtherLanguage = pasted !== undefined && pasted !== language;
  if (!steps && !isOtherLanguage) return null;
  return (
    <p className="caution edit-notice" role="note">
      {isOtherLanguage ? words.otherLanguage(LANGUAGES[pasted].name, LANGUAGES[language].name) : words.edited}{" "}
      {isOtherLanguage && (
        <button className="link" onClick={() => openElsewhere(pasted)}>
          {words.openElsewhere}
        </button>
      )}{" "}
      <button className="link" onClick={actions.resetDocument}>
        {words.restore}
      </button>
    </p>
  );
}

/** Offers back what the learner changed in the demo on earlier visits. */
export function EarlierEdits({ lesson }: { lesson: Lesson }): ReactElement | null {
  const kept = usePageData((state) => earlierEdits(state, lesson));
  if (kept.length === 0) return null;
  return (
    <p className="muted earlier-edits" role="note">
      {words.earlierEdits}{" "}
      {kept.map(({ id, title }) => (
        <button key={id} className="link" onClick={() => void workspaces.open(id)}>
          {title}
        </button>
      ))}
    </p>
  );
}
